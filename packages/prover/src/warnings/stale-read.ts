// A proof says that a rule holds of what the run has read. If the run then waits for days, what it read may no longer be
// true of the world. This finds the irreversible calls whose rules rest on such a read.
import { describeTool, type Expression, known, type NodePlan, type Plan } from '@interlock/engine';
import { type Diagnostic, listed } from '@interlock/shared';
import { grouped } from '../common/grouped.ts';
import type { Call, Encoding, Exit } from '../encode/encoding.ts';
import { forkBetween } from '../encode/likely-repeats.ts';
import { traitsOf } from '../encode/traits.ts';
import { less, subtract } from '../smt/arithmetic.ts';
import { holdsIn } from '../smt/solver.ts';
import { type Term, TRUE } from '../smt/terms.ts';
import type { Unrolling } from '../solve/unrolling.ts';
import { callsBefore, nodeKeyOf } from './payments.ts';
import { sourcesOf } from './sources.ts';
import { titleOfCall, warning } from './words.ts';

/** A graph limits the age of a read if its call cannot be made this long after it. */
const TOO_OLD_MS = 365 * 86_400_000;
const MOST_READS_COMPARED = 8;
const MOST_WARNINGS = 10;

/** Picks the calls that bring one thing up to date, such as a field. Only the latest of them counts. */
type Basis = (call: Call) => boolean;

/** Lists what a call's rules rest on. Its own arguments are the request, and not facts that could go out of date. */
function basesOf(plan: Plan, { graph, node, tool }: Call): Basis[] {
  const conditions = [
    ...tool.rules.flatMap(({ when, require }) => [when, require]),
    tool.waiver,
    ...tool.requires.map(({ where }) => where),
  ];
  const nodesBehind = (expression: Expression): Set<NodePlan>[] =>
    expression.references.flatMap((reference) => {
      if (reference.type === 'passed') return new Set([known(graph.nodes, reference.name)]);
      if (reference.type !== 'variable' || !graph.fields.has(reference.name)) return [];
      return sourcesOf(plan, graph, node, { ...expression, references: [reference] }, false);
    });
  return [
    ...conditions
      .flatMap((condition) => (condition ? nodesBehind(condition) : []))
      .map(
        (nodes): Basis =>
          (call) =>
            nodes.has(call.node) && call.node.definition.calls === 'tool',
      ),
    ...tool.requires.map(
      ({ tool: name }): Basis =>
        (call) =>
          call.tool === graph.tools.get(name),
    ),
  ];
}

interface Staleness {
  read: Call;
  /** True if the call rests on this read, which may be of any age. */
  when: Term;
  /** The waits that may lie between the two. */
  waits: Exit[];
}

function stalenessAt({ plan, ctx: { t }, calls }: Encoding, allWaits: Exit[], call: Call): Staleness[] {
  const before = callsBefore(allWaits, call, Infinity);
  if (before.length === 0) return [];
  const reads = calls.filter(({ tool }) => tool.tool.effect === 'read');
  return basesOf(plan, call).flatMap((isBasis) => {
    const own = callsBefore(reads.filter(isBasis), call, MOST_READS_COMPARED);
    return own.map((read, place) => {
      // A wait in another branch holds the call up too, since the join waits for it.
      const waits = before.filter(
        ({ order, scopePath }) => order > read.order || forkBetween(scopePath, read.scopePath),
      );
      const isReadAgain = t.any(own.slice(place + 1).map(({ ok }) => ok));
      const mayBeOld =
        call.startedAt && read.endedAt
          ? less(t, t.number(TOO_OLD_MS), subtract(t, call.startedAt, read.endedAt))
          : TRUE;
      return { read, waits, when: t.and(call.when, read.ok, t.not(isReadAgain), t.anyHappens(waits), mayBeOld) };
    });
  });
}

/** A specialist makes many calls, so there the tool is named instead of the node. */
const titleOfRead = (plan: Plan, read: Call): string =>
  read.node.definition.calls === 'tool' ? titleOfCall(plan, read) : describeTool(read.tool.name);

function warningAt({ solver, encoding: { plan } }: Unrolling, call: Call, all: Staleness[]): Diagnostic[] {
  const stale = [...grouped(all, ({ read }) => read.path).values()].flatMap((ways) => {
    const watched = ways.flatMap(({ when, waits }) => [when, ...waits.map((wait) => wait.when)]);
    solver.load(watched);
    if (solver.check([solver.t.anyHappens(ways)]) !== 'sat') return [];
    const model = solver.model(watched);
    const way = ways.find(({ when }) => holdsIn(model, when));
    const wait = way?.waits.find(({ when }) => holdsIn(model, when));
    return way && wait ? { read: titleOfRead(plan, way.read), wait: titleOfCall(plan, wait) } : [];
  });
  if (stale.length === 0) return [];
  const [reads, waits] = (['read', 'wait'] as const).map((part) => listed([...new Set(stale.map((one) => one[part]))]));
  const message = `The rules for ${titleOfCall(plan, call)} rest on what was read at ${reads}, but the run can wait at ${waits} in between, and by then that may no longer be true. Read it again after the wait, or limit its age: test since() in a router, or say how recent a required call must be.`;
  return [warning(call.graph, 'stale-read', message, { node: call.node.id })];
}

/** Gives one warning for each node whose irreversible call can rest on a read with a question, delay or event after it. */
export function staleReads(unrolling: Unrolling): Diagnostic[] {
  const { encoding } = unrolling;
  const waits = encoding.exits.filter(({ node }) => traitsOf(node).suspends);
  const irreversible = encoding.calls.filter(({ tool }) => tool.tool.effect === 'irreversible');
  const found: Diagnostic[] = [];
  for (const calls of grouped(irreversible, nodeKeyOf).values()) {
    if (!calls[0] || found.length >= MOST_WARNINGS) break;
    found.push(
      ...warningAt(
        unrolling,
        calls[0],
        calls.flatMap((call) => stalenessAt(encoding, waits, call)),
      ),
    );
  }
  return found;
}
