import { type ComponentType, type ReactNode, useEffect } from 'react';
import { create } from 'zustand';

const loaders: (() => Promise<unknown>)[] = [];

/** Registers a dynamic import for `preloadAll` to fetch, and returns it for the caller to use. */
export function preloadable<Loaded>(load: () => Promise<Loaded>): () => Promise<Loaded> {
  loaders.push(load);
  return load;
}

/**
 * Keeps a component's code out of the first load. `React.lazy` saves the same bytes, but holds its fallback for 300 ms
 * even when the code is already there, and keys typed in that time would miss the new dialog or form.
 */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const useLoaded = create<{ Part?: ComponentType<Props>; error?: Error }>(() => ({}));
  const fetchPart = (): Promise<void> =>
    load().then(
      (Part) => useLoaded.setState({ Part }),
      (cause) =>
        useLoaded.setState({ error: new Error('Its code did not arrive. Reload once the server is back.', { cause }) }),
    );
  loaders.push(fetchPart);
  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, it is called once for a part, at the top of a module
  return function OnDemand(props: Props): ReactNode {
    const { Part, error } = useLoaded();
    useEffect(() => void fetchPart(), []);
    if (Part) return <Part {...props} />;
    if (error) throw error;
    return null;
  };
}

/** Fetches all the code that is loaded on demand, so that nothing waits for it later or fails if the server goes away. */
export async function preloadAll(): Promise<void> {
  await Promise.allSettled(loaders.map((load) => load()));
}
