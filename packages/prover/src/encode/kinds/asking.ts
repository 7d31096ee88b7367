import type { CompiledNode } from '@interlock/engine';
import { unknownOf } from '../../values/unknown.ts';
import { is, present } from '../../values/value.ts';
import type { Option } from '../encoding.ts';
import { evaluate, render } from '../evaluate.ts';
import { addToTranscript, answerSchema, hear, replace, writeAll } from '../fields.ts';
import { giveUpIf, haltIf, leave, messageOf, optionsOf, request } from '../moves.ts';
import type { Visit } from '../scope.ts';
import { type Flow, where } from '../state.ts';

export function classifier(at: Visit<CompiledNode<'classifier'>>, from: Flow): void {
  const { world, scope, node } = at;
  const { flow, exchange, name } = request(at, haltIf(at, from, evaluate(scope, from.state, node.spec.text).fails));
  const answered = giveUpIf(scope, flow, exchange.late);
  exchange.options = optionsOf(at, [...node.ports.keys()], name);
  for (const option of exchange.options)
    leave(at, where(world, answered, option.when), option.port, { message: messageOf(at, option, name) });
}

/** Writes any valid values to `writes`, and replaces some of `edits`. Values that do not fit are turned away. */
export function writeAnswer(
  at: Visit,
  flow: Flow,
  option: Option,
  name: string,
  writes: string[],
  edits: string[] = [],
): Flow {
  const { world, scope, node } = at;
  const names = [...writes, ...edits];
  if (names.length === 0) return flow;
  option.value = unknownOf(world, answerSchema(scope, writes, edits), `${name} ${option.port}`);
  const { value } = option.value;
  const heard = node.question ? hear(scope, flow.state, names, value) : flow.state;
  const written = writes.filter((field) => !edits.includes(field));
  const { state: before, valid } = writeAll(scope, heard, written, value);
  const state = edits.reduce((earlier, field) => {
    const given = value.member(field);
    return replace(scope, earlier, field, present(world, given), world.t.not(is(world, given, 'absent')));
  }, before);
  return { reach: world.t.and(flow.reach, valid), state };
}

export function interrupt(at: Visit<CompiledNode<'interrupt'>>, from: Flow): void {
  const { world, scope, node } = at;
  const { role, writes, edits, choices } = node.source;
  const question = render(scope, from.state, node.spec.question);
  const { reach } = haltIf(at, from, question.fails);
  const state = role === undefined ? addToTranscript(scope, from.state, 'assistant', question.value) : from.state;
  const { flow, exchange, name } = request(at, { reach, state });
  const answered = giveUpIf(scope, flow, exchange.late);
  exchange.options = optionsOf(at, [...node.ports.keys()], name);
  for (const option of exchange.options) {
    const { port, when } = option;
    const [required, optional] =
      port === 'approved' ? [writes, edits] : [choices.find((choice) => choice.port === port)?.writes ?? [], []];
    const message = port === 'rejected' ? messageOf(at, option, name) : undefined;
    leave(at, writeAnswer(at, where(world, answered, when), option, name, required, optional), port, { message });
  }
}
