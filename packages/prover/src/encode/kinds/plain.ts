import type { CompiledNode } from '@interlock/engine';
import { add, less } from '../../smt/arithmetic.ts';
import { FALSE, TRUE } from '../../smt/terms.ts';
import { evaluateAll, render, roundsOf } from '../evaluate.ts';
import { addToTranscript } from '../fields.ts';
import { assign, enforceEndRules, finish, haltIf, leave, noteTested } from '../moves.ts';
import { test } from '../rules.ts';
import type { Scope, Visit } from '../scope.ts';
import { CELL, countOf, type Flow, type State, where, withCount, withFlag } from '../state.ts';

export function start(at: Visit, flow: Flow): void {
  leave(at, flow, 'next');
}

export function end(at: Visit<CompiledNode<'end'>>, from: Flow): void {
  const { world, scope, node } = at;
  const flow = enforceEndRules(at, from, node.source.outcome);
  const output = evaluateAll(scope, flow.state, node.spec.output);
  const replyFails = node.spec.reply ? render(scope, flow.state, node.spec.reply).fails : FALSE;
  const { outcome, afterEffects } = node.source;
  finish(at, haltIf(at, flow, world.t.or(replyFails, output.fails)), outcome, output.value, afterEffects);
}

export function set(at: Visit<CompiledNode<'set'>>, flow: Flow): void {
  leave(at, assign(at, flow, evaluateAll(at.scope, flow.state, at.node.spec.assign)), 'next');
}

export function say(at: Visit<CompiledNode<'say'>>, flow: Flow): void {
  const { value, fails } = render(at.scope, flow.state, at.node.spec.text);
  const { reach } = haltIf(at, flow, fails);
  leave(at, { reach, state: addToTranscript(at.scope, flow.state, 'assistant', value) }, 'next');
}

export function router(at: Visit<CompiledNode<'router'>>, from: Flow): void {
  const { world, scope, node } = at;
  const { t } = world;
  let flow = from;
  for (const { port, when } of node.spec.cases) {
    const tested = test(scope, flow.state, when);
    noteTested(at, flow, tested);
    haltIf(at, flow, t.and(t.not(tested.yes), t.not(tested.no)));
    leave(at, where(world, flow, tested.yes), port);
    flow = where(world, flow, tested.no);
  }
  leave(at, flow, 'otherwise');
}

function reset({ world, parent }: Scope, state: State, loop: string): State {
  return withFlag(withCount(state, CELL.rounds(loop), world.t.number(0)), CELL.reset(loop), parent ? TRUE : FALSE);
}

export function loop(at: Visit<CompiledNode<'loop'>>, flow: Flow): void {
  const { world, scope, node } = at;
  const { t } = world;
  const hasRoom = less(t, roundsOf(scope, flow.state, node.id), t.number(node.source.max));
  const cell = CELL.rounds(node.id);
  const counted = withCount(flow.state, cell, add(t, countOf(world, flow.state, cell), t.number(1)));
  const state = node.resets.reduce((before, inner) => reset(scope, before, inner), counted);
  leave(at, { reach: t.and(flow.reach, hasRoom), state }, 'again');
  leave(at, where(world, flow, t.not(hasRoom)), 'exhausted');
}
