import { nodesAt, type Plan, runScenario } from '@interlock/engine';
import { isFinal, type Reply, type Scenario } from '@interlock/shared';
import { isUnhappyExit, playScript, type Script, scenarioFrom } from './trial.ts';
import { endingOf } from './words.ts';

/** A passing scenario, with what it covers. */
export interface Case {
  scenario: Scenario;
  /** The exits that it takes, in order. */
  exits: Set<string>;
  ending: string;
  /** A scenario that was made for a threshold has a title, and is kept whatever exits it takes. */
  title?: string;
}

/** The scenarios found so far. */
export class ScenarioSet {
  readonly cases: Case[] = [];
  readonly taken = new Set<string>();
  /** A successful reply for each node, used when a run reaches a node that its own script does not cover. */
  private readonly usual = new Map<string, Reply[]>();
  private readonly varied = new Set<string>();
  private casesVaried = 0;

  constructor(
    private readonly plan: Plan,
    private readonly msLeft: () => number,
  ) {}

  /** Plays a script, and keeps it if it runs to an end and either takes a new exit or has a title. */
  offer(script: Script, title?: string): boolean {
    const { plan, taken } = this;
    const played = playScript(plan, {
      ...script,
      replies: { ...Object.fromEntries(this.usual), ...script.replies },
    });
    if (played.error !== undefined || !isFinal(played.result.status)) return false;
    if (title === undefined && played.result.path.every((exit) => taken.has(exit))) return false;
    const scenario = scenarioFrom(plan, played);
    const { passed, result } = runScenario(plan, scenario);
    if (!passed) return false;
    for (const exit of result.path) taken.add(exit);
    for (const [key, [first]] of Object.entries(scenario.replies ?? {}))
      if (
        first &&
        !first.afterMs &&
        !first.downMs &&
        !this.usual.has(key) &&
        !isUnhappyExit(plan, `${key}.${first.port}`)
      )
        this.usual.set(key, [first]);
    this.cases.push({ scenario, exits: new Set(result.path), ending: endingOf(plan, result), title });
    return true;
  }

  /** Tries every other reply at each node that a scenario has newly reached, which needs no solver. */
  vary(): void {
    for (; this.casesVaried < this.cases.length; this.casesVaried++) {
      const { scenario, exits } = this.cases[this.casesVaried] as Case;
      for (const exit of exits) this.varyAt(exit.slice(0, exit.lastIndexOf('.')), scenario);
    }
  }

  private varyAt(path: string, scenario: Scenario): void {
    if (this.varied.has(path)) return;
    this.varied.add(path);
    for (const { definition, ports } of nodesAt(this.plan, path)) {
      for (const port of definition.awaits ? ports.keys() : []) {
        if (this.taken.has(`${path}.${port}`) || this.msLeft() <= 0) continue;
        // A call that timed out stays unknown only if looking it up finds nothing.
        const lookup =
          definition.calls === 'tool' && port === 'unknown' ? { [`${path}.verify`]: [{ port: 'empty' }] } : {};
        this.offer({ ...scenario, replies: { ...scenario.replies, ...lookup, [path]: [{ port }] } });
      }
    }
  }

  /** Drops the redundant scenarios. Short ones go first, because long ones tend to cover more. */
  needed(): (Case & { own: string[] })[] {
    const takers = new Map<string, number>();
    const count = ({ exits }: Case, by: number): void => {
      for (const exit of exits) takers.set(exit, (takers.get(exit) ?? 0) + by);
    };
    const ownOf = ({ exits }: Case): string[] => [...exits].filter((exit) => takers.get(exit) === 1);
    for (const one of this.cases) count(one, 1);
    const kept = new Set(this.cases);
    for (const one of this.cases.toSorted((a, b) => a.exits.size - b.exits.size)) {
      if (one.title !== undefined || ownOf(one).length > 0) continue;
      kept.delete(one);
      count(one, -1);
    }
    return [...kept].map((one) => ({ ...one, own: ownOf(one) }));
  }
}
