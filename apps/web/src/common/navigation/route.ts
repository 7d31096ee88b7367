import { create } from 'zustand';

interface Route {
  /** With no slash at its end: `/runs`. */
  path: string;
  /** The graph that is open in the editor. */
  graphId?: string;
}

function routeInUrl(): Route {
  const path = window.location.pathname.replace(/(.)\/$/, '$1');
  return { path, graphId: /^\/graphs\/([\w-]+)$/.exec(path)?.[1] };
}

/** What the address names. The query string is left to whoever keeps something there. */
export const useRoute = create<Route>(routeInUrl);

window.addEventListener('popstate', () => useRoute.setState(routeInUrl()));

export const graphUrl = (id: string): string => `/graphs/${encodeURIComponent(id)}`;

export function navigate(url: string): void {
  window.history.pushState(null, '', url);
  useRoute.setState(routeInUrl());
}
