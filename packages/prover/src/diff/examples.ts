import { type Plan, scenarioOf } from '@interlock/engine';
import type { Scenario } from '@interlock/shared';
import { isBlocked, isUnhappyExit, playScript, type Script } from '../cover/trial.ts';
import { formatterFor } from '../cover/words.ts';
import { contrast, divergingExit, type Side } from './contrast.ts';
import { mirrored, renamedNodes } from './renames.ts';

interface Example {
  after: Side;
  words: string;
  /** The exit at which the two runs diverge, or else what differs between them. */
  cause: string;
  /** The number of failures in the two runs. An example with fewer is easier to read. */
  failures: number;
}

export const MOST_EXAMPLES = 20;
const MOST_FOR_ONE_CAUSE = 3;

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

  /** Plays a script on both graphs, and says whether the runs differ. */
  offer(given: Script): boolean {
    const script = mirrored(given, this.renamed);
    const [before, after] = [this.old, this.present].map((plan): Side => ({ plan, ...playScript(plan, script) }));
    const difference = before && after && contrast(before, after, this.format);
    if (!difference) return false;
    const failures = [before, after].flatMap(({ plan, result }) =>
      result.path.filter((exit) => isUnhappyExit(plan, exit)),
    ).length;
    const divergence = divergingExit(before, after);
    const cause = divergence ? `${divergence.node}.${divergence.port} ${after.result.brokenRules}` : difference.kind;
    const key = `${cause} ${difference.kind}`;
    if (failures < (this.found.get(key)?.failures ?? Infinity))
      this.found.set(key, { after, words: difference.words, cause, failures });
    return true;
  }

  /** Returns the simplest examples of each cause. In a tie, those that the new graph blocks come first. */
  scenarios(): Scenario[] {
    const blocks = ({ after }: Example): number => Number(isBlocked(after.result));
    const ranked = [...this.found.values()].sort((a, b) => a.failures - b.failures || blocks(b) - blocks(a));
    const chosen = ranked.filter((example) => {
      const alike = ranked.filter(({ cause }) => cause === example.cause);
      return example.failures === alike[0]?.failures && alike.indexOf(example) < MOST_FOR_ONE_CAUSE;
    });
    const distinct = new Map(chosen.map((example) => [example.words, example]));
    return [...distinct.values()].slice(0, MOST_EXAMPLES).map((example) => this.scenarioOf(example));
  }

  /** The scenario keeps the replies that only the old graph asks for, so that it can be played on both graphs. */
  private scenarioOf({ after, words }: Example): Scenario {
    const played = { name: words, ...after.script };
    return after.error === undefined
      ? { ...played, expect: scenarioOf(this.present, after.events, words).expect }
      : played;
  }
}
