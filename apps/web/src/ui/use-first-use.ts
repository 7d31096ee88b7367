import { useEffect } from 'react';

const SIGNS_OF_USE = ['pointermove', 'pointerdown', 'keydown', 'focusin', 'dragenter'];

/** Calls `act` once, at the first pointer movement, key press or focus on the page. */
export function useFirstUse(act: () => unknown): void {
  useEffect(() => {
    const listening = new AbortController();
    const listener = (): void => {
      listening.abort();
      act();
    };
    for (const type of SIGNS_OF_USE)
      window.addEventListener(type, listener, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [act]);
}
