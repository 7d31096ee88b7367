import { type ComponentType, type ReactNode, useEffect } from 'react';
import { create } from 'zustand';

const loaders: (() => Promise<unknown>)[] = [];

/** The imports that failed when their code was needed. One that fails in `preloadAll` is not missed yet. */
export const useMissingCode = create<{ missing: (() => Promise<unknown>)[] }>(() => ({ missing: [] }));

/** Registers a dynamic import for `preloadAll` to fetch. Returns it as a function that reports a failure to the user. */
export function preloadable<Loaded>(load: () => Promise<Loaded>): () => Promise<Loaded> {
  loaders.push(load);
  return reporting(load);
}

/** Wraps a dynamic import, so that the user is offered another try if it fails. */
export function reporting<Loaded>(load: () => Promise<Loaded>): () => Promise<Loaded> {
  return () =>
    load().catch((cause) => {
      useMissingCode.setState(({ missing }) => ({ missing: [...missing, load] }));
      throw new Error('A part of Interlock did not load.', { cause });
    });
}

/**
 * Keeps a component's code out of the first load. `React.lazy` saves the same bytes, but holds its fallback for 300 ms
 * even when the code is already there, and keys typed in that time would miss the new dialog or form.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Placeholder?: ComponentType<Props>,
): ComponentType<Props> {
  const useLoaded = create<{ Part?: ComponentType<Props> }>(() => ({ Part: Placeholder }));
  const fetchPart = preloadable(async () => useLoaded.setState({ Part: await load() }));
  return function OnDemand(props: Props): ReactNode {
    const Part = useLoaded((loaded) => loaded.Part);
    useEffect(() => void Promise.allSettled([fetchPart()]), []);
    return Part && <Part {...props} />;
  };
}

/** Fetches all the code that is loaded on demand, so that nothing waits for it later or fails if the server goes away. */
export async function preloadAll(): Promise<void> {
  await Promise.allSettled(loaders.map((load) => load()));
}
