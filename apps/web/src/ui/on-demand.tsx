import { type ComponentType, type ReactNode, useEffect } from 'react';
import { create } from 'zustand';

const loaders: (() => Promise<unknown>)[] = [];

/** Has `loadTheRest` call `load`, which is given back for whoever needs its module. */
export function withTheRest<Loaded>(load: () => Promise<Loaded>): () => Promise<Loaded> {
  loaders.push(load);
  return load;
}

/**
 * A part of the editor that opening a graph does not need, and whose code is kept out of the first load. Unlike one
 * made by `lazy`, it is drawn at once, with no pause for a fallback, when `loadTheRest` has fetched it.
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

/** Fetches every part that is loaded on demand, so that none is waited for, or missed if the server goes away. */
export async function loadTheRest(): Promise<void> {
  await Promise.allSettled(loaders.map((load) => load()));
}
