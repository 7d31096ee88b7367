// The encoding lets a repeat end in any way that a new call can, which is all that a proof needs. An example must do better,
// or it will not replay. So this file goes through the calls in order, and follows the engine's rules for the usual cases.

import { known, nodesRetriedBy, type ToolPlan } from '@interlock/engine';
import { FALSE, type Term, type Terms, TRUE } from '../smt/terms.ts';
import { equalValues } from '../values/lists.ts';
import { memberOf, type Value } from '../values/value.ts';
import type { World } from '../values/world.ts';
import type { Call, Encoding, Exit, Repeat, Site } from './encoding.ts';
import { traitsOf } from './traits.ts';

/** Only the latest writes are followed, and a call is compared with only a few of them, so the cost stays linear. */
const MOST_FOLLOWED = 64;
const MOST_COMPARED = 16;

/** A write, and what is true of it by now. */
interface Followed {
  call: Call;
  /** It was made, and no repeat has taken its place. */
  stands: Term;
  isOpen: Term;
  inDoubt: Term;
  /** An answer has written a field since, so nobody can tell a repeat from a new call. */
  isStale: Term;
  /** Retry loop → whether the call was made in one of its rounds. */
  inRound: Map<string, Term>;
  /** Retry loop → whether it has opened the call. `isOpen` is for the other ways. */
  openedBy: Map<string, Term>;
  /** Loop → whether it has started afresh since the call. */
  restarted: Map<string, Term>;
}

/** The names of the arguments that make two calls equal. Undefined where that is all of them. */
export function comparedArguments({ tool, secretArgs }: ToolPlan): string[] | undefined {
  if (tool.keyFrom.length === 0 && secretArgs.size === 0) return undefined;
  const names = tool.keyFrom.length > 0 ? tool.keyFrom : Object.keys(tool.input.properties ?? {});
  return names.filter((name) => !secretArgs.has(name));
}

export function haveEqualArguments(world: World, first: Call, second: Call): Term {
  const names = comparedArguments(second.tool);
  if (!names) return equalValues(world, first.args, second.args);
  return world.t.all(names.map((name) => equalValues(world, first.args.member(name), second.args.member(name))));
}

/** Whether two results agree in all that the node of the second call saves. To compare more would be slow, and idle. */
function savesTheSame(world: World, { result: first }: Call, { node, result: second }: Call): Term {
  if (!first || !second) return TRUE;
  const references = [...(traitsOf(node).assigns?.values() ?? [])].flatMap((saved) => saved.references);
  return world.t.all(
    references.flatMap((reference) => {
      if (reference.type !== 'variable' || reference.name !== 'result') return [];
      const partOf = (result: Value): Value =>
        reference.members.reduce((outer, name) => memberOf(world, outer, name), result);
      return equalValues(world, partOf(first), partOf(second), 0);
    }),
  );
}

/** Where two lanes are different branches or items of one fork, the kind of that fork. */
export function forkBetween(a: string, b: string): 'fanout' | 'foreach' | undefined {
  const [ours, theirs] = [a.split('/'), b.split('/')];
  const place = ours.findIndex((part, index) => part !== theirs[index]);
  const [fork, other] = [ours[place], theirs[place]].map((part) => /^\w+[.[]/.exec(part ?? '')?.[0]);
  if (fork === undefined || fork !== other) return undefined;
  return fork.endsWith('[') ? 'foreach' : 'fanout';
}

const isWithin = (lane: string, outer: string): boolean => outer === '' || `${lane}/`.startsWith(`${outer}/`);

/** Names a node of the same graph as `site`, in the lane of `site`. */
const placeOf = ({ lane, path, node }: Site, id: string = node.id): string =>
  `${lane} ${path.slice(0, -node.id.length)}${id}`;

class Ledger {
  readonly repeats = new Map<Call, Repeat>();
  private readonly world: World;
  private readonly t: Terms;
  private followed: Followed[] = [];
  /** Place → the `order` at which it was last entered. A join counts as entered with its fork. */
  private readonly entered = new Map<string, number>();
  /** The retry loops whose first round may have begun. */
  private readonly loops = new Map<string, { lane: string; hasBegun: Term }>();

  constructor(world: World) {
    this.world = world;
    this.t = world.t;
  }

  enter(step: Site): void {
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
    const inVisit = ({ call }: Followed): boolean => call.order > (this.entered.get(placeOf(exit)) ?? Infinity);
    if (port === 'again') for (const inner of node.resets) this.restart(placeOf(exit, inner), when);
    this.trackRounds(exit);
    if ((flow === 'join' || calls === 'subgraph' || calls === 'by-model') && port !== successPort)
      for (const [write, opens] of this.opened(when, (one) => (inVisit(one) ? TRUE : FALSE)))
        write.isOpen = t.or(write.isOpen, opens);
    const settles = port === successPort ? node.settles : [];
    const answered = (node.question && node.uses.sureWrites.get(port)) ?? [];
    const writesField = answered.some((name) => !known(graph.fields, name).secret);
    for (const write of this.followed) {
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
    const loops = [...this.loops].filter(([, { lane }]) => isWithin(call.lane, lane));
    const write: Followed = {
      call,
      stands: isIrreversible ? t.or(call.ok, call.unknown) : call.ok,
      isOpen: isIrreversible && call.node.definition.calls === 'by-model' ? TRUE : FALSE,
      inDoubt: isIrreversible ? call.unknown : FALSE,
      isStale: FALSE,
      openedBy: new Map(),
      restarted: new Map(),
      inRound: new Map(loops.map(([place, { hasBegun }]) => [place, hasBegun])),
    };
    this.followed = [...this.followed.slice(1 - MOST_FOLLOWED), write];
  }

  private noteRepeat(call: Call): void {
    const { t, world } = this;
    const { idempotent, verify, effect } = call.tool.tool;
    const isIrreversible = effect === 'irreversible';
    let unclear = FALSE;
    const candidates = this.followed.filter(
      ({ call: first }) => first.tool === call.tool && !forkBetween(first.lane, call.lane),
    );
    const repeat: Repeat = {
      isRepeat: FALSE,
      firsts: new Map(),
      isUnsent: FALSE,
      followsDoubt: FALSE,
      endsAsItMust: TRUE,
    };
    for (const first of candidates.slice(-MOST_COMPARED)) {
      const isOpen = t.and(first.stands, t.or(first.isOpen, first.inDoubt, ...first.openedBy.values()));
      if (isOpen === FALSE) continue;
      const isEqual = t.and(call.when, t.not(repeat.isRepeat), isOpen, haveEqualArguments(world, first.call, call));
      const isUnclear = isIrreversible ? t.and(isEqual, first.isStale, first.call.ok) : FALSE;
      // Where nobody can tell, a specialist's call is approved as a new one.
      const repeats = call.node.definition.calls === 'tool' ? isEqual : t.and(isEqual, t.not(isUnclear));
      unclear = t.or(unclear, t.and(repeats, isUnclear));
      const hasFirstResult = t.and(call.ok, savesTheSame(world, first.call, call));
      const afterOk = t.ite(isUnclear, call.unknown, hasFirstResult);
      const afterDoubt = t.or(call.unknown, idempotent || verify ? call.ok : FALSE);
      repeat.isRepeat = t.or(repeat.isRepeat, repeats);
      repeat.firsts.set(first.call, repeats);
      repeat.followsDoubt = t.or(repeat.followsDoubt, t.and(repeats, first.call.unknown));
      repeat.endsAsItMust = t.and(
        repeat.endsAsItMust,
        t.implies(repeats, t.ite(first.call.unknown, afterDoubt, afterOk)),
      );
      first.stands = t.and(first.stands, t.not(repeats));
    }
    repeat.isUnsent = t.and(repeat.isRepeat, idempotent ? t.not(repeat.followsDoubt) : TRUE);
    if (call.unclear !== FALSE) repeat.endsAsItMust = t.and(repeat.endsAsItMust, t.same(call.unclear, unclear));
    if (repeat.endsAsItMust !== TRUE) this.repeats.set(call, repeat);
  }

  /** A retry loop's `again` opens the calls of its round before. It and any way in from outside begin a round. */
  private trackRounds(exit: Exit): void {
    const { t } = this;
    const { graph, node, port, lane, when } = exit;
    const to = graph.nodes.get(node.next.get(port) ?? '');
    for (const id of to?.startsRoundOf ?? []) {
      const place = placeOf(exit, id);
      const isRetry = node.id === id && port === 'again';
      const isNewWork = node.flowIndex < (to?.flowIndex ?? 0) && known(graph.nodes, id).resets.length === 0;
      const hasBegun = this.loops.get(place)?.hasBegun ?? FALSE;
      // The first try need not have passed the node that `again` leads to.
      const isTriedAgain = ({ call, inRound, restarted }: Followed): Term => {
        const [outermost = ''] = call.path.slice(exit.path.length - node.id.length).split('/');
        const comesAgain = isWithin(call.lane, lane) && nodesRetriedBy(graph, node).has(outermost);
        return t.or(
          inRound.get(place) ?? FALSE,
          comesAgain ? t.not(t.or(hasBegun, restarted.get(place) ?? FALSE)) : FALSE,
        );
      };
      if (isRetry)
        for (const [{ openedBy }, opens] of this.opened(when, isTriedAgain))
          openedBy.set(place, t.or(openedBy.get(place) ?? FALSE, opens));
      if (isRetry || isNewWork) for (const { inRound } of this.followed) this.clear(inRound, place, when);
      this.loops.set(place, { lane, hasBegun: t.or(hasBegun, when) });
    }
  }

  /** Where each write opens, if the irreversible calls that are `concerned` do: another write opens with a later one. */
  private opened(when: Term, concerned: (write: Followed) => Term): [Followed, Term][] {
    const { t } = this;
    let opensLaterCall = FALSE;
    return this.followed.toReversed().map((write) => {
      const isIrreversible = write.call.tool.tool.effect === 'irreversible';
      const opens = t.and(when, concerned(write), isIrreversible ? write.stands : opensLaterCall);
      if (isIrreversible) opensLaterCall = t.or(opensLaterCall, opens);
      return [write, opens];
    });
  }

  /** Where `when` holds, a retry loop starts afresh, and the calls that it opened close. */
  private restart(place: string, when: Term): void {
    for (const { restarted } of this.followed) restarted.set(place, this.t.or(restarted.get(place) ?? FALSE, when));
    const loop = this.loops.get(place);
    if (!loop) return;
    loop.hasBegun = this.t.and(loop.hasBegun, this.t.not(when));
    for (const { inRound, openedBy } of this.followed)
      for (const terms of [inRound, openedBy]) this.clear(terms, place, when);
  }

  private clear(terms: Map<string, Term>, place: string, when: Term): void {
    terms.set(place, this.t.and(terms.get(place) ?? FALSE, this.t.not(when)));
  }
}

export function likelyRepeats({ world, steps, exits, calls }: Encoding): ReadonlyMap<Call, Repeat> {
  const ledger = new Ledger(world);
  if (!calls.some(({ tool }) => tool.tool.effect === 'irreversible')) return ledger.repeats;
  const events = [
    ...steps.map((step) => ({ order: step.order, apply: (): void => ledger.enter(step) })),
    ...exits.map((exit) => ({ order: exit.order, apply: (): void => ledger.leave(exit) })),
    ...calls.map((call) => ({ order: call.order, apply: (): void => ledger.call(call) })),
  ];
  for (const { apply } of events.sort((a, b) => a.order - b.order)) apply();
  return ledger.repeats;
}
