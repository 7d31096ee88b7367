import type { CompiledNode } from '@interlock/engine';
import { add, less } from '../../smt/arithmetic.ts';
import { FALSE, TRUE } from '../../smt/terms.ts';
import { evaluateAll, render, roundsOf } from '../evaluate.ts';
import { addToTranscript } from '../fields.ts';
import { test } from '../rules.ts';
import type { NodeInScope, Scope } from '../scope.ts';
import { CELL, countOf, type Flow, type State, where, withCount, withFlag } from '../state.ts';
import { assign, enforceEndRules, finish, haltIf, leave, noteTested } from '../transitions.ts';

export function start(at: NodeInScope, flow: Flow): void {
  leave(at, flow, 'next');
}

export function end(at: NodeInScope<CompiledNode<'end'>>, from: Flow): void {
  const { ctx, scope, node } = at;
  const flow = enforceEndRules(at, from, node.source.outcome);
  const output = evaluateAll(scope, flow.state, node.spec.output);
  const replyFails = node.spec.reply ? render(scope, flow.state, node.spec.reply).fails : FALSE;
  const { outcome, afterEffects } = node.source;
  finish(at, haltIf(at, flow, ctx.t.or(replyFails, output.fails)), outcome, output.value, afterEffects);
}

export function set(at: NodeInScope<CompiledNode<'set'>>, flow: Flow): void {
  leave(at, assign(at, flow, evaluateAll(at.scope, flow.state, at.node.spec.assign)), 'next');
}

export function say(at: NodeInScope<CompiledNode<'say'>>, flow: Flow): void {
  const { value, fails } = render(at.scope, flow.state, at.node.spec.text);
  const { reach } = haltIf(at, flow, fails);
  leave(at, { reach, state: addToTranscript(at.scope, flow.state, 'assistant', value) }, 'next');
}

export function router(at: NodeInScope<CompiledNode<'router'>>, from: Flow): void {
  const { ctx, scope, node } = at;
  const { t } = ctx;
  let flow = from;
  for (const { port, when } of node.spec.cases) {
    const tested = test(scope, flow.state, when);
    noteTested(at, flow, tested);
    haltIf(at, flow, t.and(t.not(tested.yes), t.not(tested.no)));
    leave(at, where(ctx, flow, tested.yes), port);
    flow = where(ctx, flow, tested.no);
  }
  leave(at, flow, 'otherwise');
}

function reset({ ctx, parent }: Scope, state: State, loop: string): State {
  return withFlag(withCount(state, CELL.rounds(loop), ctx.t.number(0)), CELL.reset(loop), parent ? TRUE : FALSE);
}

export function loop(at: NodeInScope<CompiledNode<'loop'>>, flow: Flow): void {
  const { ctx, scope, node } = at;
  const { t } = ctx;
  const hasRoom = less(t, roundsOf(scope, flow.state, node.id), t.number(node.source.max));
  const cell = CELL.rounds(node.id);
  const counted = withCount(flow.state, cell, add(t, countOf(ctx, flow.state, cell), t.number(1)));
  const state = node.resets.reduce((before, inner) => reset(scope, before, inner), counted);
  leave(at, { reach: t.and(flow.reach, hasRoom), state }, 'again');
  leave(at, where(ctx, flow, t.not(hasRoom)), 'exhausted');
}
