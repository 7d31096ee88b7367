import { useEffect } from 'react';
import { loadPatternMatcher } from '../document/re2-on-demand.ts';
import { analyseAgain } from '../state/analysis.ts';
import { loadTheRest } from '../ui/on-demand.tsx';

const SIGNS_OF_USE = ['pointermove', 'pointerdown', 'keydown', 'focusin', 'dragenter'];

/** Fetches the code that opening a graph did without, as soon as someone reaches for the editor. */
export function useLoadTheRest(): void {
  useEffect(() => {
    const listening = new AbortController();
    const load = (): void => {
      listening.abort();
      Promise.allSettled([loadPatternMatcher().then(analyseAgain), loadTheRest()]).then(() =>
        performance.mark('the rest is loaded'),
      );
    };
    for (const type of SIGNS_OF_USE) window.addEventListener(type, load, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
}
