// The encoding lets a repeated call end in any way that a new call can, which is all that a proof needs. An example has
// to be more exact, or it will not replay. So this file follows the engine's rules for repeats in the usual cases. A
// mistake here can lose an example or a warning, but it cannot make a proof wrong.

import { known, nodesRetriedBy, type ToolPlan } from '@interlock/engine';
import { FALSE, type Term, type Terms, TRUE } from '../smt/terms.ts';
import type { SymbolicContext } from '../values/context.ts';
import { equalValues } from '../values/lists.ts';
import { memberAt } from '../values/value.ts';
import type { Call, Encoding, Exit, Occurrence, Repeat } from './encoding.ts';
import { traitsOf } from './traits.ts';

/** Only the latest writes are tracked, and each call is compared with only a few of them, so the cost stays linear. */
const MOST_TRACKED = 64;
const MOST_COMPARED = 16;

/** An earlier write, with its current standing in the ledger. An equal call repeats a write that is open. */
interface TrackedWrite {
  call: Call;
  /** True if the write was made and no repeat has replaced it. */
  stands: Term;
  isOpen: Term;
  inDoubt: Term;
  /** True if an answer has written a field since then, so that a repeat cannot be told from a new call. */
  isStale: Term;
  /** For each retry loop, this says whether the call was made in one of its rounds. */
  inRound: Map<string, Term>;
  /** For each retry loop, this says whether it has opened the call. `isOpen` covers every other cause. */
  openedBy: Map<string, Term>;
  /** For each loop, this says whether it has restarted since the call. */
  restarted: Map<string, Term>;
}

/** Returns the arguments that decide whether two calls are equal, or undefined if all of them do. */
export function comparedArguments({ tool, secretArgs }: ToolPlan): string[] | undefined {
  if (tool.keyFrom.length === 0 && secretArgs.size === 0) return undefined;
  const names = tool.keyFrom.length > 0 ? tool.keyFrom : Object.keys(tool.input.properties ?? {});
  return names.filter((name) => !secretArgs.has(name));
}

export const agreeOn = (ctx: SymbolicContext, first: Call, second: Call, argument: string): Term =>
  equalValues(ctx, first.args.member(argument), second.args.member(argument));

export function haveEqualArguments(ctx: SymbolicContext, first: Call, second: Call): Term {
  const names = comparedArguments(second.tool);
  if (!names) return equalValues(ctx, first.args, second.args);
  return ctx.t.all(names.map((name) => agreeOn(ctx, first, second, name)));
}

/** Whether two results agree in everything that the second node saves. Comparing more would be slow and useless. */
function savesTheSame(ctx: SymbolicContext, { result: first }: Call, { node, result: second }: Call): Term {
  if (!first || !second) return TRUE;
  const references = [...(traitsOf(node).assigns?.values() ?? [])].flatMap((saved) => saved.references);
  return ctx.t.all(
    references.flatMap((reference) => {
      if (reference.type !== 'variable' || reference.name !== 'result') return [];
      return equalValues(ctx, memberAt(ctx, first, reference.members), memberAt(ctx, second, reference.members), 0);
    }),
  );
}

/** If two scopes are different branches or items of one fork, returns which of the two they are. */
export function forkBetween(a: string, b: string): 'branch' | 'item' | undefined {
  const [ours, theirs] = [a.split('/'), b.split('/')];
  const place = ours.findIndex((part, index) => part !== theirs[index]);
  const [fork, other] = [ours[place], theirs[place]].map((part) => /^\w+[.[]/.exec(part ?? '')?.[0]);
  if (fork === undefined || fork !== other) return undefined;
  return fork.endsWith('[') ? 'item' : 'branch';
}

const isWithin = (scopePath: string, outer: string): boolean => outer === '' || `${scopePath}/`.startsWith(`${outer}/`);

/** Builds a key for the node `id`, in the same graph and scope as an occurrence. */
const placeOf = ({ scopePath, path, node }: Occurrence, id: string = node.id): string =>
  `${scopePath} ${path.slice(0, -node.id.length)}${id}`;

class Ledger {
  readonly repeats = new Map<Call, Repeat>();
  private readonly t: Terms;
  private tracked: TrackedWrite[] = [];
  /** Maps each node's key to the `order` of its latest entry. A join counts as entered together with its fork. */
  private readonly entered = new Map<string, number>();
  /** The retry loops whose first round may have begun. */
  private readonly loops = new Map<string, { scopePath: string; hasBegun: Term }>();

  constructor(private readonly ctx: SymbolicContext) {
    this.t = ctx.t;
  }

  enter(step: Occurrence): void {
    const { graph, node, when, order } = step;
    if (node.definition.flow !== 'join') this.entered.set(placeOf(step, node.join), order);
    if (node.definition.flow === 'start')
      for (const { startsRoundOf } of graph.nodes.values())
        for (const loop of startsRoundOf) this.restart(placeOf(step, loop), when);
  }

  leave(exit: Exit): void {
    const { t } = this;
    const { graph, node, port, when } = exit;
    const { flow, calls, successPort } = node.definition;
    const inVisit = ({ call }: TrackedWrite): boolean => call.order > (this.entered.get(placeOf(exit)) ?? Infinity);
    if (port === 'again') for (const inner of node.resets) this.restart(placeOf(exit, inner), when);
    this.trackRounds(exit);
    if ((flow === 'join' || calls === 'subgraph' || calls === 'by-model') && port !== successPort)
      for (const [write, opens] of this.opened(when, (one) => (inVisit(one) ? TRUE : FALSE)))
        write.isOpen = t.or(write.isOpen, opens);
    const settles = port === successPort ? node.settles : [];
    const answered = (node.question && node.uses.sureWrites.get(port)) ?? [];
    const writesField = answered.some((name) => !known(graph.fields, name).secret);
    for (const write of this.tracked) {
      const { call } = write;
      if (calls === 'by-model' && port === successPort && inVisit(write) && call.node === node)
        write.isOpen = t.and(write.isOpen, t.not(when));
      if (call.graph === graph && settles.includes(call.tool.name)) write.inDoubt = t.and(write.inDoubt, t.not(when));
      if (writesField) write.isStale = t.or(write.isStale, when);
    }
  }

  call(call: Call): void {
    const { t } = this;
    const { effect } = call.tool.tool;
    const isIrreversible = effect === 'irreversible';
    if (effect === 'read' || (!isIrreversible && call.tool.secretArgs.size > 0)) return;
    this.noteRepeat(call);
    const loops = [...this.loops].filter(([, { scopePath }]) => isWithin(call.scopePath, scopePath));
    const write: TrackedWrite = {
      call,
      stands: isIrreversible ? t.or(call.ok, call.unknown) : call.ok,
      isOpen: isIrreversible && call.node.definition.calls === 'by-model' ? TRUE : FALSE,
      inDoubt: isIrreversible ? call.unknown : FALSE,
      isStale: FALSE,
      openedBy: new Map(),
      restarted: new Map(),
      inRound: new Map(loops.map(([place, { hasBegun }]) => [place, hasBegun])),
    };
    this.tracked = [...this.tracked.slice(1 - MOST_TRACKED), write];
  }

  private noteRepeat(call: Call): void {
    const { t, ctx } = this;
    const { idempotent, verify, effect } = call.tool.tool;
    const isIrreversible = effect === 'irreversible';
    let unclear = FALSE;
    const candidates = this.tracked.filter(
      ({ call: first }) => first.tool === call.tool && !forkBetween(first.scopePath, call.scopePath),
    );
    const repeat: Repeat = {
      isRepeat: FALSE,
      firsts: new Map(),
      isUnsent: FALSE,
      followsDoubt: FALSE,
      hasPossibleOutcome: TRUE,
    };
    for (const first of candidates.slice(-MOST_COMPARED)) {
      const isOpen = t.and(first.stands, t.or(first.isOpen, first.inDoubt, ...first.openedBy.values()));
      if (isOpen === FALSE) continue;
      const isEqual = t.and(call.when, t.not(repeat.isRepeat), isOpen, haveEqualArguments(ctx, first.call, call));
      const isUnclear = isIrreversible ? t.and(isEqual, first.isStale, first.call.ok) : FALSE;
      // If the engine cannot tell whether a specialist's call is a repeat, it has the call approved as a new one.
      const repeats = call.node.definition.calls === 'tool' ? isEqual : t.and(isEqual, t.not(isUnclear));
      unclear = t.or(unclear, t.and(repeats, isUnclear));
      const hasFirstResult = t.and(call.ok, savesTheSame(ctx, first.call, call));
      const afterOk = t.ite(isUnclear, call.unknown, hasFirstResult);
      const afterDoubt = t.or(call.unknown, idempotent || verify ? call.ok : FALSE);
      repeat.isRepeat = t.or(repeat.isRepeat, repeats);
      repeat.firsts.set(first.call, repeats);
      repeat.followsDoubt = t.or(repeat.followsDoubt, t.and(repeats, first.call.unknown));
      repeat.hasPossibleOutcome = t.and(
        repeat.hasPossibleOutcome,
        t.implies(repeats, t.ite(first.call.unknown, afterDoubt, afterOk)),
      );
      first.stands = t.and(first.stands, t.not(repeats));
    }
    repeat.isUnsent = t.and(repeat.isRepeat, idempotent ? t.not(repeat.followsDoubt) : TRUE);
    if (call.unclear !== FALSE)
      repeat.hasPossibleOutcome = t.and(repeat.hasPossibleOutcome, t.same(call.unclear, unclear));
    if (repeat.hasPossibleOutcome !== TRUE) this.repeats.set(call, repeat);
  }

  /** A retry loop's `again` opens the previous round's calls. Entering the loop from outside also starts a round. */
  private trackRounds(exit: Exit): void {
    const { t } = this;
    const { graph, node, port, scopePath, when } = exit;
    const to = graph.nodes.get(node.next.get(port) ?? '');
    for (const id of to?.startsRoundOf ?? []) {
      const place = placeOf(exit, id);
      const isRetry = node.id === id && port === 'again';
      const isNewWork = node.flowIndex < (to?.flowIndex ?? 0) && known(graph.nodes, id).resets.length === 0;
      const hasBegun = this.loops.get(place)?.hasBegun ?? FALSE;
      // The first try need not have passed the node that `again` leads to.
      const isTriedAgain = ({ call, inRound, restarted }: TrackedWrite): Term => {
        const [outermost = ''] = call.path.slice(exit.path.length - node.id.length).split('/');
        const comesAgain = isWithin(call.scopePath, scopePath) && nodesRetriedBy(graph, node).has(outermost);
        return t.or(
          inRound.get(place) ?? FALSE,
          comesAgain ? t.not(t.or(hasBegun, restarted.get(place) ?? FALSE)) : FALSE,
        );
      };
      if (isRetry)
        for (const [{ openedBy }, opens] of this.opened(when, isTriedAgain))
          openedBy.set(place, t.or(openedBy.get(place) ?? FALSE, opens));
      if (isRetry || isNewWork) for (const { inRound } of this.tracked) this.clear(inRound, place, when);
      this.loops.set(place, { scopePath, hasBegun: t.or(hasBegun, when) });
    }
  }

  /**
   * Returns when each write opens. An irreversible call opens if it is `concerned`, and a plain write opens if a later
   * irreversible call does.
   */
  private opened(when: Term, concerned: (write: TrackedWrite) => Term): [TrackedWrite, Term][] {
    const { t } = this;
    let opensLaterCall = FALSE;
    return this.tracked.toReversed().map((write) => {
      const isIrreversible = write.call.tool.tool.effect === 'irreversible';
      const opens = t.and(when, concerned(write), isIrreversible ? write.stands : opensLaterCall);
      if (isIrreversible) opensLaterCall = t.or(opensLaterCall, opens);
      return [write, opens];
    });
  }

  /** Restarts a retry loop in the runs where `when` holds, which closes the calls that it opened. */
  private restart(place: string, when: Term): void {
    for (const { restarted } of this.tracked) restarted.set(place, this.t.or(restarted.get(place) ?? FALSE, when));
    const loop = this.loops.get(place);
    if (!loop) return;
    loop.hasBegun = this.t.and(loop.hasBegun, this.t.not(when));
    for (const { inRound, openedBy } of this.tracked)
      for (const terms of [inRound, openedBy]) this.clear(terms, place, when);
  }

  private clear(terms: Map<string, Term>, place: string, when: Term): void {
    terms.set(place, this.t.and(terms.get(place) ?? FALSE, this.t.not(when)));
  }
}

/** Returns the conditions under which each repeat ends as the engine would end it. */
export const repeatsEndRightly = ({ repeats }: Encoding): Term[] =>
  [...repeats().values()].map(({ hasPossibleOutcome }) => hasPossibleOutcome);

export function likelyRepeats({ ctx, steps, exits, calls }: Encoding): ReadonlyMap<Call, Repeat> {
  const ledger = new Ledger(ctx);
  if (!calls.some(({ tool }) => tool.tool.effect === 'irreversible')) return ledger.repeats;
  const events = [
    ...steps.map((step) => ({ order: step.order, apply: (): void => ledger.enter(step) })),
    ...exits.map((exit) => ({ order: exit.order, apply: (): void => ledger.leave(exit) })),
    ...calls.map((call) => ({ order: call.order, apply: (): void => ledger.call(call) })),
  ];
  for (const { apply } of events.sort((a, b) => a.order - b.order)) apply();
  return ledger.repeats;
}
