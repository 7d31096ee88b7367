import { moveRun, needsUpgrade, type Plan, toolsOf, upgrade, waitsOf } from '@interlock/engine';
import { actorOf, type RunEvent, type RunMove } from '@interlock/shared';
import { noSuchRun, RuntimeError, unlessTooLarge } from '../errors.ts';
import { type Commit, type RunHeader, type Store, type StoredRun, summaryOf } from '../stores/store.ts';
import type { MoveOptions } from '../types.ts';
import { allWaitsOf } from './carry-waits.ts';
import { incomingOf } from './incoming.ts';
import { noticeOf } from './notice.ts';
import type { Plans } from './plans.ts';

type Labels = Pick<RunHeader, 'fingerprint' | 'graphId' | 'revision' | 'version' | 'mode' | 'sandboxed' | 'standIns'>;

/** The graph that a run is to move to. */
type Target = Labels & { plan: Plan };

interface Context {
  store: Store;
  plans: Plans;
  notices?: boolean;
  publish(runId: string, events: RunEvent[]): void;
}

function whyNotEligible({ header, snapshot, setAside, partial }: StoredRun, to: Target): string | undefined {
  if (header.graphId !== to.graphId) return `The run belongs to the graph ${JSON.stringify(header.graphId)}.`;
  if (snapshot.status !== 'waiting') return `Only a run that is waiting can move, and this one is ${snapshot.status}.`;
  if (setAside || partial) return 'The run is set aside, or too large to read.';
  if (header.standIns || to.standIns) return 'A run that is made of stand-ins cannot move.';
  if (to.version !== undefined && header.version === undefined) return 'The run is of a draft.';
  const isSame = header.fingerprint === to.fingerprint && header.revision === to.revision;
  if (isSame && header.version === to.version) return 'The run is on this version already.';
  if ((header.version ?? 0) > (to.version ?? Infinity)) return `The run is on the newer version ${header.version}.`;
  if (header.mode === to.mode) return undefined;
  return header.mode === 'live'
    ? 'The run is live, and would be in the sandbox.'
    : 'The run is in the sandbox, and would be live.';
}

/** A hold that was placed in the sandbox must not be captured at a real bank, nor the other way round. */
function reroutings(header: RunHeader, old: Plan, to: Target): string[] {
  const [before, after] = [old, to.plan].map((plan) => new Set(toolsOf(plan).map(({ tool }) => tool.connection)));
  return [...(after ?? [])]
    .filter((name) => before?.has(name) && header.sandboxed.includes(name) !== to.sandboxed.includes(name))
    .map((name) => `The connection "${name}" would change between the sandbox and a real one.`);
}

/** Works out a move on `stored`, which it changes. It gives the commit, or else why there can be none. */
async function planMove(
  { store, plans, notices }: Context,
  stored: StoredRun,
  to: Target,
  { by, reason }: MoveOptions,
): Promise<Pick<RunMove, 'obstacles' | 'changes'> & { commit?: Commit & { header: RunHeader } }> {
  const refused = (...obstacles: string[]): Pick<RunMove, 'obstacles' | 'changes'> => ({ obstacles, changes: [] });
  const { header: was, snapshot, secrets } = stored;
  const ineligible = whyNotEligible(stored, to);
  if (ineligible || !secrets) return refused(ineligible ?? 'The run is over.');
  const old = await plans.of(was, { needsTools: false }).catch((error: RuntimeError) => {
    if (error.code === 'not-loaded') return error;
    throw error;
  });
  if (old instanceof Error) return refused(old.message);
  const rerouted = reroutings(was, old, to);
  if (rerouted.length > 0) return refused(...rerouted);
  // The run may have moved on since it was loaded, and the commit then fails.
  const past = (await store.events(was.id, 0).catch(unlessTooLarge))?.slice(0, stored.lastSeq);
  if (!past) return refused('The run is too large to read.');

  if (needsUpgrade(snapshot)) upgrade(old, { snapshot, secrets }, past);
  const { plan, fingerprint, revision, version, sandboxed } = to;
  const labels = { from: { revision: was.revision, version: was.version }, to: { revision, version } };
  const request = { ...labels, old, past, now: Date.now(), by: by && actorOf(by), reason: reason || undefined };
  const { obstacles, changes, events, wakeAt } = moveRun(plan, { snapshot, secrets }, request);
  if (obstacles.length > 0) return refused(...obstacles);
  const header = { ...was, fingerprint, revision, version, sandboxed };
  // The old version may have had no `receive`, or have skipped events that fit this one.
  if (plan.receives) header.eventsAfter ??= await incomingOf(store).latest(was.startedAt);
  const incoming = plan.receives ? allWaitsOf(header, snapshot) : undefined;
  const notice = notices ? noticeOf(header, snapshot, events) : undefined;
  const newWake = wakeAt === stored.wakeAt ? undefined : (wakeAt ?? undefined);
  const work = store.queue && { tasks: [], replied: [], aborted: [], withdrawn: [], wakeAt: newWake };
  return { obstacles, changes, commit: { header, snapshot, secrets, events, wakeAt, notice, work, incoming } };
}

/** Moves a waiting run in one commit. If the run has moved on meanwhile, the move is judged again. */
export async function move(context: Context, runId: string, to: Target, options: MoveOptions): Promise<RunMove> {
  const { store } = context;
  if (!store.movesRuns) throw new RuntimeError('invalid-config', 'This store cannot move a run to another version.');
  for (;;) {
    const stored = await store.load(runId);
    if (!stored) throw noSuchRun(runId);
    const summary = (header: RunHeader): RunMove['run'] => ({
      ...summaryOf(header, { ...stored, status: stored.snapshot.status }),
      waitsFor: waitsOf(stored.snapshot),
    });
    const unmoved = summary(stored.header);
    const { commit, ...verdict } = await planMove(context, stored, to, options);
    if (!commit || options.preview) return { run: unmoved, moved: false, ...verdict };
    const run = summary(commit.header);
    if (!(await store.commit(runId, stored.version, commit))) continue;
    context.publish(runId, commit.events);
    return { run, moved: true, ...verdict };
  }
}
