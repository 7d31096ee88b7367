import { known } from '../compile/plan.ts';
import { addToLoop, isSpent, lapseOf, resetLoop, writtenSince } from './history.ts';
import type { Changes, ExitRecord, History, Joined, Scope } from './snapshot.ts';
import { append, readField, TRANSCRIPT, write } from './state.ts';
import { addTally } from './tally.ts';
import { nextClock, type Visit, visitOf } from './turn.ts';

/** The fields whose writes come out of a branch. */
function fieldsOut({ graph }: Visit, branch: Scope): string[] {
  if (!branch.result?.arrived) return [];
  const written = Object.keys(branch.state).filter((name) => name !== TRANSCRIPT);
  return branch.kind === 'item' ? written.filter((name) => known(graph.fields, name).schema.merge) : written;
}

function groupBy(branches: Scope[], keysOf: (branch: Scope) => string[]): Map<string, Scope[]> {
  const groups = new Map<string, Scope[]>();
  for (const branch of branches) {
    for (const key of keysOf(branch)) if (!groups.get(key)?.push(branch)) groups.set(key, [branch]);
  }
  return groups;
}

/** The exits made in the branches, each with what it has lost by the join. */
function exitsAfter(at: Visit, branches: Scope[]): Map<string, Omit<ExitRecord, 'clock'>> {
  const exits = new Map<string, Omit<ExitRecord, 'clock'>>();
  if (at.graph.watchedNodes.size === 0) return exits;
  const writers = groupBy(branches, (branch) => fieldsOut(at, branch));
  const spenders = groupBy(branches, ({ history }) => Object.keys(history.spent));
  for (const branch of branches) {
    const inside = visitOf(at, branch);
    const another = (group: Scope[] | undefined): Scope | undefined => group?.find((other) => other !== branch);
    const lapse = (id: string, exit: ExitRecord): string | undefined => {
      if (branch.kind === 'item') return 'it was left inside an item';
      if (!branch.result?.arrived) return 'its branch was lost';
      for (const field of known(at.graph.nodes, id).fields) {
        const writer = another(writers.get(field))?.history.writes[field];
        if (writer) return writtenSince(field, writer.node);
      }
      return lapseOf(inside, id, exit);
    };
    for (const [id, exit] of Object.entries(branch.history.exits)) {
      const { source } = known(at.graph.nodes, id);
      const authorized = source.kind === 'interrupt' ? source.authorizes : [];
      const spent = authorized.filter((tool) => another(spenders.get(tool)) || isSpent(inside, exit, tool));
      const lapsed = lapse(id, exit);
      exits.set(id, { port: exit.port, ...(lapsed && { lapsed }), ...(spent.length > 0 && { spent }) });
    }
  }
  return exits;
}

function applyWrites(at: Visit, branches: Scope[]): Changes {
  const changes: Changes = {};
  for (const branch of branches) {
    for (const name of fieldsOut(at, branch)) {
      const value = known(at.graph.fields, name).secret ? readField(visitOf(at, branch), name) : branch.state[name];
      write(at, name, value ?? null, changes, branch.history.writes[name]?.node);
    }
    const said = branch.state[TRANSCRIPT];
    if (branch.result?.arrived && Array.isArray(said)) append(at.scope, TRANSCRIPT, said);
  }
  return changes;
}

function addUpHistory(at: Visit, branches: Scope[]): void {
  const loops: [string, History['loops'][string]][] = [];
  for (const { history } of branches) loops.push(...Object.entries(history.loops));
  for (const [loop, { reset }] of loops) if (reset) resetLoop(at.scope, loop);
  for (const [loop, { count }] of loops) addToLoop(at.scope, loop, count);
  for (const { history } of branches) {
    for (const [key, amount] of Object.entries(history.tallies)) addTally(at, key, amount);
    for (const tool of Object.keys(history.spent)) at.scope.history.spent[tool] = nextClock(at);
  }
}

export const isInDoubt = ({ result, uncertain, irreversible }: Scope): boolean =>
  !result?.arrived && Boolean(uncertain || irreversible);

const MOST_LOSSES_NAMED = 3;

/** Merges the branches into the scope of `at`, in declared order, and says how its join is left. */
export function mergeBranches(at: Visit, branches: Scope[], unstarted: number): Joined {
  // What a branch passed is judged against its parent as it was, and is recorded as later than the join's own writes.
  const exits = exitsAfter(at, branches);
  const changes = applyWrites(at, branches);
  addUpHistory(at, branches);
  for (const [id, exit] of exits) at.scope.history.exits[id] = Object.assign(exit, { clock: nextClock(at) });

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
