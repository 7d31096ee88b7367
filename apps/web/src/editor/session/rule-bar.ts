import type { Scenario } from '@interlock/shared';
import { create } from 'zustand';
import { playCounterexample } from './play-counterexample.ts';

interface Shown {
  /** The key of the rule that the bar below the canvas is about. It stays once that rule is mended, to say so. */
  key?: string;
  /** Its counterexample has been played. */
  isPlayed: boolean;
  /** The keys of the broken rules whose bar was closed. */
  closed: string[];
}

export const NOTHING_SHOWN: Shown = { key: undefined, isPlayed: false, closed: [] };

export const useShown = create<Shown>(() => NOTHING_SHOWN);

export function showMe(key: string, counterexample: Scenario): void {
  useShown.setState(({ closed }) => ({ key, isPlayed: true, closed: closed.filter((other) => other !== key) }));
  void playCounterexample(counterexample);
}
