import { randomUUID } from 'node:crypto';
import { checkInput, compile, type Plan } from '@interlock/engine';
import {
  actorOf,
  amountsIn,
  type Caller,
  can,
  isJsonObject,
  type JsonObject,
  MASK,
  type Occurrence,
  type Page,
  type RunMode,
  type Schedule,
  type ScheduleRequest,
} from '@interlock/shared';
import { LOCAL_CALLER } from '../../platform/access/caller.ts';
import type { PageQuery } from '../../platform/db/page.ts';
import { DomainError, isRefusal } from '../../platform/errors.ts';
import type { AccountStore } from '../accounts/store.ts';
import { ignoreUnrunnable } from '../runs/loader.ts';
import type { RunService } from '../runs/service.ts';
import { checkedFirst, firstAfter, upcoming } from './cron.ts';
import type { ScheduleStore, StoredSchedule } from './store.ts';

const RECENT = 5;

const noSuchSchedule = (id: string): DomainError =>
  new DomainError('not-found', `There is no schedule ${JSON.stringify(id)}.`);

const secretsIn = (plan: Plan | undefined, input: JsonObject): string[] =>
  Object.keys(input).filter((name) => plan?.root.fields.get(name)?.secret);

/** Whether an error says why a run cannot start, as opposed to a failure that may pass. */
export const isObstacle = (error: unknown): error is Error => error instanceof DomainError || isRefusal(error);

/** Sets and shows schedules, and decides whether one may start a run. `startDue` starts the runs. */
export class ScheduleService {
  readonly #store: ScheduleStore;
  readonly #runs: RunService;
  readonly #accounts: AccountStore;

  constructor(store: ScheduleStore, runs: RunService, accounts: AccountStore) {
    this.#store = store;
    this.#runs = runs;
    this.#accounts = accounts;
  }

  async add(graphId: string, request: ScheduleRequest, caller: Caller): Promise<Schedule> {
    const schedule = await this.#checked(randomUUID(), graphId, request, caller);
    await this.#store.add(schedule);
    return this.#shown(schedule);
  }

  /** Replaces a schedule's timing and input. The caller becomes the starter of its runs. */
  async replace(id: string, request: ScheduleRequest, caller: Caller): Promise<Schedule> {
    const { graphId, cron, timeZone } = await this.#find(id);
    const schedule = await this.#checked(id, graphId, request, caller);
    await this.#store.replace(schedule, cron === request.cron && timeZone === request.timeZone);
    return this.get(id);
  }

  /** The starter stays who it was, or whoever chose the input could approve its runs after a colleague's click. */
  async setPaused(id: string, isPaused: boolean, caller: Caller): Promise<Schedule> {
    const schedule = await this.#find(id);
    requireView(caller);
    await this.#store.setNext(schedule, isPaused ? null : firstAfter(schedule, Date.now()), caller);
    return this.get(id);
  }

  async delete(id: string, caller: Caller): Promise<void> {
    const schedule = await this.#find(id);
    requireView(caller);
    if (!(await this.#store.delete(schedule, caller))) throw noSuchSchedule(id);
  }

  async get(id: string): Promise<Schedule> {
    return this.#shown(await this.#find(id));
  }

  async list(graphId: string | undefined, page: PageQuery): Promise<Page<Schedule>> {
    const { items, next } = await this.#store.list(graphId, page);
    const shown: Schedule[] = [];
    for (const schedule of items) shown.push(await this.#shown(schedule));
    return { items: shown, next };
  }

  async occurrences(id: string, page: PageQuery): Promise<Page<Occurrence>> {
    await this.#find(id);
    return this.#store.occurrences(id, page);
  }

  /** Returns who starts the schedule's run, or throws why it cannot start now. */
  async starterOf({ graphId, input, mode, setBy }: StoredSchedule): Promise<Caller> {
    const caller = setBy.kind === 'local' ? LOCAL_CALLER : await this.#accounts.callerFor(setBy);
    if (!caller || !can(caller, 'run')) {
      const message = `${setBy.name} set this schedule, and may no longer start runs. Save it again to take it over.`;
      throw new DomainError('forbidden', message);
    }
    if ((await this.#modeOfRun(graphId, input, caller)) === mode) return caller;
    const change = mode === 'live' ? 'live, and would now be in the sandbox' : 'in the sandbox, and would now be live';
    throw new DomainError('conflict', `This schedule's runs were ${change}. Save it again if that is meant.`);
  }

  /** Checks that the live version takes this input, and returns the mode that its run would have. */
  async #modeOfRun(graphId: string, input: unknown, caller: Caller): Promise<RunMode> {
    const { document, version, mode } = await this.#runs.runnable(graphId, caller);
    if (version === undefined) throw new DomainError('conflict', 'Only a published graph can have a schedule.');
    const { plan } = compile(document);
    const [secret] = isJsonObject(input) ? secretsIn(plan, input) : [];
    if (secret !== undefined)
      throw new DomainError('invalid', `The input "${secret}" is a secret, and a schedule stores none.`);
    const faults = plan ? checkInput(plan, input) : [];
    if (faults.length > 0)
      throw new DomainError('invalid', `The input does not fit version ${version}. ${faults.join(' ')}`);
    return mode;
  }

  async #checked(id: string, graphId: string, request: ScheduleRequest, caller: Caller): Promise<StoredSchedule> {
    requireView(caller);
    const { cron, timeZone } = request;
    const input = (request.input ?? {}) as JsonObject;
    const mode = await this.#modeOfRun(graphId, input, caller);
    const nextAt = checkedFirst(request, Date.now());
    return { id, graphId, cron, timeZone, input, mode, setBy: actorOf(caller), nextAt };
  }

  async #find(id: string): Promise<StoredSchedule> {
    const schedule = await this.#store.find(id);
    if (!schedule) throw noSuchSchedule(id);
    return schedule;
  }

  async #shown(stored: StoredSchedule): Promise<Schedule> {
    const { nextAt, ...rest } = stored;
    const { items: recent } = await this.#store.occurrences(stored.id, { limit: RECENT });
    const schedule = {
      ...rest,
      paused: nextAt === null,
      next: nextAt === null ? [] : upcoming(stored, nextAt),
      recent,
    };
    const problem = await this.starterOf(stored).then(() => undefined, messageOfObstacle);
    return { ...schedule, ...(await this.#shownInput(stored)), problem };
  }

  /** Shows an input as the live version takes it. That may have made one of its values a secret. */
  async #shownInput({ graphId, input: stored }: StoredSchedule): Promise<Pick<Schedule, 'input' | 'amounts'>> {
    const live = await this.#runs.runnable(graphId, LOCAL_CALLER).catch(ignoreUnrunnable);
    const plan = live && compile(live.document).plan;
    const input = { ...stored, ...Object.fromEntries(secretsIn(plan, stored).map((name) => [name, MASK])) };
    return { input, amounts: plan && amountsIn(input, plan.graph.state, plan.graph) };
  }
}

function messageOfObstacle(error: unknown): string {
  if (isObstacle(error)) return error.message;
  throw error;
}

/** Schedules belong to everyone who operates a graph, as its runs do. A caller with only `run` sees neither. */
function requireView(caller: Caller): void {
  if (can(caller, 'view')) return;
  throw new DomainError('forbidden', `This also needs the role "view", which ${caller.name} does not have.`);
}
