import { known, type NodePlan } from '../../plan/plan.ts';
import { mergeEarlierCalls } from '../rules/earlier-calls.ts';
import { addToLoop, isSpent, lapseOf, noteLeftAt, resetLoop, writtenSince } from '../rules/history.ts';
import { mergeOutcomes } from '../rules/requires.ts';
import { mergeUndoableCalls } from '../rules/undoable-calls.ts';
import { nextClock, type Visit, visitOf } from '../state/context.ts';
import { additionOf, append, noChanges, readField, replace, TRANSCRIPT, write } from '../state/fields.ts';
import type { Changes, ExitRecord, JoinExit, Scope } from '../state/snapshot.ts';
import { addTally } from '../state/tallies.ts';

/** Lists the fields whose writes a branch passes to its parent. An item passes on only the fields with a `merge`. */
function fieldsOut({ graph }: Visit, branch: Scope): string[] {
  if (!branch.result?.arrived) return [];
  const comesOut = (name: string): boolean => branch.kind !== 'item' || Boolean(known(graph.fields, name).merge);
  return Object.keys(branch.state).filter((name) => name !== TRANSCRIPT && comesOut(name));
}

/** Returns a function that finds a branch, other than a given one, that has a key. Its index is built on first use. */
function otherWith(
  branches: Scope[],
  keysOf: (branch: Scope) => string[],
): (key: string, branch: Scope) => Scope | undefined {
  let groups: Map<string, Scope[]> | undefined;
  return (wanted, given) => {
    if (!groups) {
      groups = new Map();
      for (const branch of branches) {
        for (const key of keysOf(branch)) if (!groups.get(key)?.push(branch)) groups.set(key, [branch]);
      }
    }
    return groups.get(wanted)?.find((other) => other !== given);
  };
}

/**
 * Collects the branches' exits, and marks those that stop counting as `passed`, or as an approval, at the join. Their
 * `clock` values are still those from the branches.
 */
function exitsAfter(at: Visit, branches: Scope[]): Map<string, ExitRecord> {
  const exits = new Map<string, ExitRecord>();
  if (at.graph.watchedNodes.size === 0) return exits;
  const otherWriter = otherWith(branches, (branch) => fieldsOut(at, branch));
  const otherSpender = otherWith(branches, ({ history }) => Object.keys(history.spent));

  function lapse(inside: Visit, { id, fields }: NodePlan, exit: ExitRecord): string | undefined {
    if (inside.scope.kind === 'item') return 'it was left inside an item';
    if (!inside.scope.result?.arrived) return 'its branch was lost';
    for (const field of fields) {
      const writer = otherWriter(field, inside.scope)?.history.writes[field];
      if (writer) return writtenSince(at, field, writer.node);
    }
    return lapseOf(inside, id, exit);
  }

  for (const branch of branches) {
    for (const id of Object.keys(branch.history.exits)) {
      const inside = visitOf(at, branch);
      const exit = branch.history.exits[id] as ExitRecord;
      const node = known(at.graph.nodes, id);
      const authorized = node.question?.authorizes ?? [];
      const spent = authorized.filter((tool) => otherSpender(tool, branch) || isSpent(inside, exit, tool));
      const { port, clock, people } = exit;
      exits.set(id, {
        port,
        clock,
        people,
        lapsed: lapse(inside, node, exit),
        spent: spent.length > 0 ? spent : undefined,
      });
    }
  }
  return exits;
}

function applyWrites(at: Visit, branches: Scope[]): Changes {
  const changes = noChanges();
  const writes = branches.flatMap((branch) =>
    fieldsOut(at, branch).map((name) => {
      const whole = known(at.graph.fields, name).secret ? readField(visitOf(at, branch), name) : branch.state[name];
      const value = branch.replaced?.includes(name) ? additionOf(whole ?? null, readField(at, name) ?? null) : whole;
      return { name, whole: whole ?? null, value, writer: branch.history.writes[name]?.node };
    }),
  );
  // A list that an approver rewrote, and did not just add to, is applied first, so that other branches' items are kept.
  for (const { name, whole, value, writer } of writes)
    if (value === undefined) replace(at, name, whole, changes, writer);
  for (const { name, value, writer } of writes) if (value !== undefined) write(at, name, value, changes, writer);
  for (const branch of branches) {
    const said = branch.state[TRANSCRIPT];
    if (branch.result?.arrived && Array.isArray(said)) append(at.scope.state, TRANSCRIPT, said);
  }
  return changes;
}

function addUpHistory(at: Visit, branches: Scope[]): void {
  for (const { history } of branches) {
    for (const loop in history.loops) if (history.loops[loop]?.reset) resetLoop(at.scope, loop, at.snapshot.seq);
  }
  for (const { history } of branches) {
    for (const loop in history.loops) addToLoop(at.scope, loop, history.loops[loop]?.count ?? 0);
    for (const key in history.tallies) addTally(at, key, history.tallies[key]);
    for (const key in history.leftAt) noteLeftAt(at.scope, key, history.leftAt[key] as number);
    for (const tool in history.spent) at.scope.history.spent[tool] = nextClock(at);
  }
}

/** Whether a scope that did not arrive at a join may have done something irreversible. */
export const isInDoubt = ({ result, uncertain, irreversible }: Scope): boolean =>
  !result?.arrived && Boolean(uncertain || irreversible);

const MOST_LOSSES_NAMED = 3;

/** Merges the branches into their parent scope, in declared order, and returns how the join is left. */
export function mergeBranches(at: Visit, branches: Scope[], unstarted: number): JoinExit {
  // Exits are judged before the writes are merged, and then recorded as later, so the merge does not make them lapse.
  const exits = exitsAfter(at, branches);
  const changes = applyWrites(at, branches);
  addUpHistory(at, branches);
  mergeOutcomes(at.scope, branches);
  mergeEarlierCalls(at, branches);
  mergeUndoableCalls(at.scope, branches);
  for (const [id, exit] of exits) {
    exit.clock = nextClock(at);
    at.scope.history.exits[id] = exit;
  }

  const losses: string[] = [];
  for (const { result } of branches) if (result && !result.arrived) losses.push(result.message);
  const lost = losses.length + unstarted;
  if (lost === 0) return { port: 'ok', changes };
  const message = [
    `${lost} of ${branches.length + unstarted} did not arrive.`,
    ...losses.slice(0, MOST_LOSSES_NAMED),
  ].join(' ');
  return { port: branches.some(isInDoubt) ? 'unknown' : 'partial', message, changes };
}
