import { type Plan, scenarioOf } from '@interlock/engine';
import type { Scenario } from '@interlock/shared';
import { isBlocked, isMishap, play, type Script } from '../cover/trial.ts';
import { spellerFor } from '../cover/words.ts';
import { contrast, partingExit, type Side } from './contrast.ts';
import { mirrored, renamedNodes } from './renames.ts';

interface Example {
  after: Side;
  words: string;
  /** Where the two runs part ways, or else what differs between them. */
  cause: string;
  /** How many things go wrong in it that need not. */
  mishaps: number;
}

export const MOST_EXAMPLES = 20;
const MOST_FOR_ONE_CAUSE = 3;

/** The scripts on which the engine has found two graphs to differ. */
export class Examples {
  private readonly old: Plan;
  private readonly present: Plan;
  private readonly renamed: [string, string][];
  private readonly spell: ReturnType<typeof spellerFor>;
  /** The simplest example of each kind of difference. */
  private readonly found = new Map<string, Example>();

  constructor(old: Plan, present: Plan) {
    this.old = old;
    this.present = present;
    this.renamed = renamedNodes(old.root, present.root);
    this.spell = spellerFor(present);
  }

  get causes(): number {
    return new Set([...this.found.values()].map(({ cause }) => cause)).size;
  }

  /** Plays a script on both graphs, and says whether the runs differ. */
  offer(given: Script): boolean {
    const script = mirrored(given, this.renamed);
    const [before, after] = [this.old, this.present].map((plan): Side => ({ plan, ...play(plan, script) }));
    const difference = before && after && contrast(before, after, this.spell);
    if (!difference) return false;
    const mishaps = [before, after].flatMap(({ plan, result }) =>
      result.path.filter((exit) => isMishap(plan, exit)),
    ).length;
    const parting = partingExit(before, after);
    const cause = parting ? `${parting.node}.${parting.port} ${after.result.brokenRules}` : difference.kind;
    const key = `${cause} ${difference.kind}`;
    if (mishaps < (this.found.get(key)?.mishaps ?? Infinity))
      this.found.set(key, { after, words: difference.words, cause, mishaps });
    return true;
  }

  /** For each cause, the examples with the least else going on. Those that the new graph blocks come first. */
  scenarios(): Scenario[] {
    const blocks = ({ after }: Example): number => Number(isBlocked(after.result));
    const ranked = [...this.found.values()].sort((a, b) => a.mishaps - b.mishaps || blocks(b) - blocks(a));
    const chosen = ranked.filter((example) => {
      const alike = ranked.filter(({ cause }) => cause === example.cause);
      return example.mishaps === alike[0]?.mishaps && alike.indexOf(example) < MOST_FOR_ONE_CAUSE;
    });
    const distinct = new Map(chosen.map((example) => [example.words, example]));
    return [...distinct.values()].slice(0, MOST_EXAMPLES).map((example) => this.scenarioOf(example));
  }

  /** It keeps the replies that only the old graph asks for, so that it can be played on both. */
  private scenarioOf({ after, words }: Example): Scenario {
    const played = { name: words, ...after.script };
    return after.error === undefined
      ? { ...played, expect: scenarioOf(this.present, after.events, words).expect }
      : played;
  }
}
