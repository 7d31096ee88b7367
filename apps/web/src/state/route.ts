import { create } from 'zustand';

const graphIdInUrl = (): string | undefined => /^\/graphs\/([\w-]+)\/?$/.exec(window.location.pathname)?.[1];

/** The graph that the address names; none on the gallery. The query string is left to whoever keeps something there. */
export const useRoute = create<{ graphId?: string }>(() => ({ graphId: graphIdInUrl() }));

window.addEventListener('popstate', () => useRoute.setState({ graphId: graphIdInUrl() }));

export const graphUrl = (id: string): string => `/graphs/${encodeURIComponent(id)}`;

export function navigate(url: string): void {
  window.history.pushState(null, '', url);
  useRoute.setState({ graphId: graphIdInUrl() });
}
