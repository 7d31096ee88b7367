// What undo means for a proof. A run's own undos come after its last rule, so only two things matter: the undos of a
// subgraph visit, which can make it leave by `unknown`, and the graph's own call of an undo tool, which `requires` sees.
// Which writes are outstanding is not tracked exactly. Any write may be, and any that a call could undo may be undone.
import { type GraphPlan, known, type ToolPlan } from '@interlock/engine';
import { add } from '../smt/arithmetic.ts';
import { FALSE, type Term, TRUE } from '../smt/terms.ts';
import { equalValues } from '../values/lists.ts';
import { unknownOf } from '../values/unknown.ts';
import { textValue } from '../values/value.ts';
import { advanced, afterAnyTime, waitFor } from './clock.ts';
import type { Call, Wait } from './encoding.ts';
import { evaluateAll } from './evaluate.ts';
import type { Scope } from './scope.ts';
import type { EarlierCall, Flow, State } from './state.ts';

/** Whether a call of this tool can undo a write that some tool `requires`. */
export const undoesRequired = ({ tools }: GraphPlan, { name }: ToolPlan): boolean =>
  [...tools.values()].some(({ undo, requiredAs }) => undo?.tool === name && requiredAs.length > 0);

/** The condition that `call` has the arguments that the undo of `write` would have. It is true where that is not known. */
function mayUndo(scope: Scope, state: State, { name, undo }: ToolPlan, write: EarlierCall, call: EarlierCall): Term {
  const { ctx, graph } = scope;
  // A specialist's equal calls are one write, whose undo reads the first result.
  const mayShareKey = [...graph.nodes.values()].some(
    ({ definition, uses }) => definition.calls === 'by-model' && uses.calls.some(({ tool }) => tool === name),
  );
  if (!undo || !write.ended || call.isSummary || (undo.readsResult && mayShareKey)) return TRUE;
  const given = new Map(Object.entries({ args: write.args, result: write.ended.result, key: textValue(ctx) }));
  return equalValues(ctx, evaluateAll(scope, state, undo.args, given).value, call.args);
}

/** Lists a tool's earlier calls, each under the further condition that the graph has not undone it since. */
export function callsThatStand(scope: Scope, state: State, name: string): EarlierCall[] {
  const { t } = scope.ctx;
  const tool = known(scope.graph.tools, name);
  const all = [...state.earlier];
  const writes = all.filter((call) => call.tool === name);
  const undos = all.filter((call) => call.isOk && call.tool === tool.undo?.tool);
  if (undos.length === 0) return writes;
  const copies = new Map<EarlierCall, EarlierCall>();
  for (const write of writes) {
    const later = undos.filter((call) => call.order > write.order || (call.isSummary && write.isSummary));
    const could = t.any(later.map((call) => t.and(call.when, mayUndo(scope, state, tool, write, call))));
    // Examples prefer that a write which ended `ok` is undone, and that any other call stays.
    const isUndone = could === FALSE ? FALSE : t.and(could, write.isOk ? t.not(t.maybe()) : t.maybe());
    copies.set(write, { ...write, when: t.and(write.when, t.not(isUndone)) });
  }
  for (const copy of copies.values()) copy.seen &&= new Set([...copy.seen].map((call) => copies.get(call) ?? call));
  return [...copies.values()];
}

/** The undos at the end of a subgraph visit. */
export interface Undos {
  /** True if one of them is not made, or does not end `ok`. */
  fail: Term;
  /** Lets the time pass that they take. */
  after(flow: Flow): Flow;
}

/**
 * Encodes the undos of the visit `child`, which has made `calls` and has something to undo if `when` holds. Each undo
 * gets an exchange, only so that an example has a reply for it.
 */
export function undosOf(child: Scope, calls: Call[], when: Term): Undos {
  const { ctx, journal, encoding } = child;
  const { t } = ctx;
  if (when === FALSE) return { fail: FALSE, after: (flow) => flow };
  const scopePath = `${child.scopePath}/undo`;
  const fail = t.maybe(journal.nextVisit(`${scopePath} fails`));
  const waits: [Term, Wait][] = [];
  for (const { graph, node, path, tool: write, ok, unknown } of calls.toReversed()) {
    if (!write.undo) continue;
    const tool = known(graph.tools, write.undo.tool);
    const name = journal.nextVisit(`${scopePath} ${path}.undo`);
    const isMade = t.and(when, t.or(ok, write.undo.readsResult ? FALSE : unknown));
    const wait = waitFor({ ...child, limitMs: undefined }, name, tool.tool.timeoutMs);
    const options = [
      { port: 'ok', when: t.not(fail), value: unknownOf(ctx, tool.tool.output, `${name} result`) },
      { port: 'refused', when: fail },
    ];
    const occurrence = { path: `${path}.undo`, graph, node, scopePath, when: isMade, order: journal.tick() };
    journal.add(encoding.exchanges, { ...occurrence, tool, options, wait, calls: [], late: FALSE, limitMs: 0 });
    if (wait) waits.push([isMade, wait]);
  }
  // A write of a summarised round has no exchange, so any further time may pass.
  const after = (from: Flow): Flow =>
    waits.reduce(
      (flow, [isMade, { afterMs, downMs }]) => advanced(child, flow, add(t, afterMs, downMs), isMade),
      afterAnyTime(child, from, when),
    );
  return { fail: t.and(when, fail), after };
}
