import type { CompiledNode } from '@interlock/engine';
import { unknownOf } from '../../values/unknown.ts';
import { is, present } from '../../values/value.ts';
import { approvedBy } from '../approvals.ts';
import type { Option } from '../encoding.ts';
import { evaluate, render } from '../evaluate.ts';
import { addToTranscript, answerSchema, recordUserText, replace, writeAll } from '../fields.ts';
import type { NodeInScope } from '../scope.ts';
import { type Flow, where } from '../state.ts';
import { afterTimeout, dropIf, haltIf, leave, messageOf, optionsOf, request } from '../transitions.ts';

export function classifier(at: NodeInScope<CompiledNode<'classifier'>>, from: Flow): void {
  const { ctx, scope, node } = at;
  const { flow, exchange, name } = request(at, haltIf(at, from, evaluate(scope, from.state, node.spec.text).fails));
  const answered = dropIf(scope, flow, exchange.late);
  exchange.options = optionsOf(at, [...node.ports.keys()], name);
  for (const option of exchange.options)
    leave(at, where(ctx, answered, option.when), option.port, { message: messageOf(at, option, name) });
}

/** Writes an arbitrary valid answer to `writes` and `edits`. The engine rejects an invalid one, so no run has it. */
export function writeAnswer(
  at: NodeInScope,
  flow: Flow,
  option: Option,
  name: string,
  writes: string[],
  edits: string[] = [],
): Flow {
  const { ctx, scope, node } = at;
  const names = [...writes, ...edits];
  if (names.length === 0) return flow;
  option.value = unknownOf(ctx, answerSchema(scope, writes, edits), `${name} ${option.port}`);
  const { value } = option.value;
  const recorded = node.question ? recordUserText(scope, flow.state, names, value) : flow.state;
  const written = writes.filter((field) => !edits.includes(field));
  const { state: before, valid } = writeAll(scope, recorded, written, value);
  const state = edits.reduce((earlier, field) => {
    const given = value.member(field);
    return replace(scope, earlier, field, present(ctx, given), ctx.t.not(is(ctx, given, 'absent')));
  }, before);
  return { reach: ctx.t.and(flow.reach, valid), state };
}

export function interrupt(at: NodeInScope<CompiledNode<'interrupt'>>, from: Flow): void {
  const { ctx, scope, node } = at;
  const { role, writes, edits, choices, timeoutMs } = node.source;
  const question = render(scope, from.state, node.spec.question);
  const { reach } = haltIf(at, from, question.fails);
  const state = role === undefined ? addToTranscript(scope, from.state, 'assistant', question.value) : from.state;
  const { flow, exchange, name } = request(at, { reach, state }, timeoutMs);
  const answered = dropIf(scope, flow, exchange.late);
  exchange.options = optionsOf(at, [...node.ports.keys()], name);
  for (const option of exchange.options) {
    const { port, when } = option;
    const [required, optional] =
      port === 'approved' ? [writes, edits] : [choices.find((choice) => choice.port === port)?.writes ?? [], []];
    const message = port === 'rejected' ? messageOf(at, option, name) : undefined;
    const chosen = where(ctx, port === 'expired' ? afterTimeout(scope, answered, timeoutMs) : answered, when);
    const given = port === 'approved' ? approvedBy(at, chosen, exchange, name) : chosen;
    leave(at, writeAnswer(at, given, option, name, required, optional), port, { message });
  }
}
