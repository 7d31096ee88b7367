import { useEffect } from 'react';
import { preloadable } from '../ui/on-demand.tsx';
import { useSession } from './session/hooks.ts';

const loadAddress = preloadable(() => import('./session/address.ts'));

/** Keeps the user's place in the address. The code for that is fetched once there is a place to read or to write. */
export function useAddress(): void {
  const session = useSession();
  useEffect(() => {
    const closing = new AbortController();
    const { signal } = closing;
    const stops = [session.view.subscribe(begin), session.run.subscribe(begin)];

    function stopWaiting(): void {
      for (const stop of stops) stop();
      window.removeEventListener('popstate', begin);
    }

    function begin(): void {
      stopWaiting();
      // Without its code the address only stays as it is, which is no reason to stop the user's work.
      loadAddress().then(
        ({ followAddress }) => signal.aborted || followAddress(session, signal),
        () => undefined,
      );
    }

    window.addEventListener('popstate', begin);
    if (location.search || location.hash || history.state?.place) begin();
    return () => {
      stopWaiting();
      closing.abort();
    };
  }, [session]);
}
