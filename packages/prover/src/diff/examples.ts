import { type Plan, scenarioOf } from '@interlock/engine';
import type { Fact, Scenario } from '@interlock/shared';
import { isBlocked, isUnhappyExit, playScript, type Script } from '../cover/trial.ts';
import { formatterFor } from '../cover/words.ts';
import type { Term } from '../smt/terms.ts';
import { contrast, type Difference, type Side, type Sides } from './contrast.ts';
import { anyDifference } from './probes.ts';
import { widen } from './ranges.ts';
import { mirrored, renamedNodes } from './renames.ts';
import type { PairSearch } from './search.ts';
import { type Range, Situation } from './situation.ts';

interface Example extends Difference {
  sides: Sides;
  situation: Situation;
  /** The exit at which the two runs diverge, or else what differs between them. */
  cause: string;
  /** The number of failures in the two runs. An example with fewer is easier to read. */
  failures: number;
  range?: Range;
  /** The examples of the same divergence outside `range`. */
  further?: Example[];
}

export const MOST_EXAMPLES = 20;
const MOST_FOR_ONE_CAUSE = 3;
const MOST_RANGES = 4;

/** Leaves out what a script says of a quota that only the other graph has. */
function withOwnQuotas({ quotas }: Plan, { used = {}, ...script }: Script): Script {
  const own = Object.entries(used).filter(([name]) => quotas.has(name));
  return own.length > 0 ? { ...script, used: Object.fromEntries(own) } : script;
}

/** The scripts on which the engine has found two graphs to differ. */
export class Examples {
  private readonly renamed: [string, string][];
  private readonly format: ReturnType<typeof formatterFor>;
  /** The simplest example of each kind of difference. */
  private readonly found = new Map<string, Example>();

  constructor(
    private readonly old: Plan,
    private readonly present: Plan,
  ) {
    this.renamed = renamedNodes(old.root, present.root);
    this.format = formatterFor(present);
  }

  get causes(): number {
    return new Set([...this.found.values()].map(({ cause }) => cause)).size;
  }

  /** Plays a script on both graphs. Returns undefined if the runs do not differ. */
  private play(given: Script): Example | undefined {
    const script = mirrored(given, this.renamed);
    const sideOn = (plan: Plan): Side => ({ plan, ...playScript(plan, withOwnQuotas(plan, script)) });
    const sides: Sides = [sideOn(this.old), sideOn(this.present)];
    const difference = contrast(...sides, this.format);
    if (!difference) return undefined;
    const failures = sides.flatMap(({ plan, result }) =>
      result.path.filter((exit) => isUnhappyExit(plan, exit)),
    ).length;
    const situation = new Situation(sides);
    const { divergence } = situation;
    // If a rule stops one run at a node, the port by which the other run leaves that node is no cause.
    const isStopped = sides.some(({ result }) => isBlocked(result) && result.problem?.node === divergence?.node);
    const exit = divergence && (isStopped ? divergence.node : `${divergence.node}.${divergence.port}`);
    const cause = exit ? `${exit} ${sides[1].result.brokenRules}` : difference.kind;
    return { sides, situation, ...difference, cause, failures };
  }

  /** Plays a script on both graphs, and says whether the runs differ. */
  offer(script: Script): boolean {
    const example = this.play(script);
    if (!example) return false;
    const key = `${example.cause} ${example.kind}`;
    if (example.failures < (this.found.get(key)?.failures ?? Infinity)) this.found.set(key, example);
    return true;
  }

  /** Returns the simplest examples of each cause. In a tie, those that the new graph blocks come first. */
  private chosen(): Example[] {
    const blocks = ({ sides }: Example): number => Number(isBlocked(sides[1].result));
    const ranked = [...this.found.values()].sort((a, b) => a.failures - b.failures || blocks(b) - blocks(a));
    return ranked.filter((example) => {
      const alike = ranked.filter(({ cause }) => cause === example.cause);
      return example.failures === alike[0]?.failures && alike.indexOf(example) < MOST_FOR_ONE_CAUSE;
    });
  }

  /** Widens the first example of each cause to a range if it can. What differs beyond that range gets an example of its own. */
  widenWith(search: PairSearch): void {
    const firstOfEachCause = new Map(
      this.chosen()
        .toReversed()
        .map((example) => [example.cause, example]),
    );
    const differs = anyDifference(search.pair);
    for (const first of [...firstOfEachCause.values()].toReversed().slice(0, MOST_EXAMPLES)) {
      const chain = [first];
      const beyond: Term[] = [];
      for (const example of chain) {
        const widened = widen(search, example.sides, example.situation);
        example.range = widened?.range;
        if (!widened) break;
        beyond.push(widened.beyond);
        const accept = (script: Script): boolean => {
          const next = this.play(script);
          return next !== undefined && chain.push(next) > 0;
        };
        search.look(
          [{ goal: search.pair[0].ctx.t.all([differs, ...beyond]) }],
          accept,
          () => chain.length < MOST_RANGES,
        );
      }
      first.further = chain.slice(1);
    }
  }

  /** Says when and how the runs differ. A yes-or-no fact is left out if the same was found for its opposite. */
  private nameOf(example: Example, all: Example[]): string {
    // Words that are more than their kind give the values of one run, which need not hold throughout a range.
    const without = ({ situation, range, kind, words }: Example, omitted?: string): string =>
      `${situation.describe(this.format, range, omitted)}: ${range && words !== kind ? 'for example, ' : ''}${words}`;
    const flagsOf = ({ situation, range }: Example): Pick<Fact, 'text' | 'value'>[] =>
      range ? situation.beside(range.name).filter(({ value }) => typeof value === 'boolean') : [];
    const idle = flagsOf(example).find(({ text, value }) =>
      all.some(
        (other) =>
          flagsOf(other).some((flag) => flag.text === text && flag.value !== value) &&
          without(other, text) === without(example, text),
      ),
    );
    return without(example, idle?.text);
  }

  scenarios(): Scenario[] {
    const all = this.chosen().flatMap((example) => [example, ...(example.further ?? [])]);
    const distinct = new Map<string, Example>();
    for (const example of all) {
      const name = this.nameOf(example, all);
      if (!distinct.has(name)) distinct.set(name, example);
    }
    return [...distinct].slice(0, MOST_EXAMPLES).map(([name, { sides }]) => this.scenarioOf(name, sides[1]));
  }

  /** The scenario keeps the replies that only the old graph asks for, so that it can be played on both graphs. */
  private scenarioOf(name: string, after: Side): Scenario {
    const played = { name, ...after.script };
    return after.error === undefined
      ? { ...played, expect: scenarioOf(this.present, after.events, name).expect }
      : played;
  }
}
