import { create } from 'zustand';

interface Route {
  /** The path without a trailing slash, such as `/runs`. */
  path: string;
  /** The graph that is open in the editor. */
  graphId?: string;
}

function routeInUrl(): Route {
  const path = window.location.pathname.replace(/(.)\/$/, '$1');
  return { path, graphId: /^\/graphs\/([\w-]+)$/.exec(path)?.[1] };
}

/** The current route. It leaves out the query string, which each page reads for itself. */
export const useRoute = create<Route>(routeInUrl);

window.addEventListener('popstate', () => useRoute.setState(routeInUrl()));

export const graphUrl = (id: string): string => `/graphs/${encodeURIComponent(id)}`;

export function navigate(url: string): void {
  window.history.pushState(null, '', url);
  useRoute.setState(routeInUrl());
}

/** Builds the URL that opens the editor with a run shown on its canvas. */
export const runUrl = (graphId: string, runId: string): string =>
  `${graphUrl(graphId)}?run=${encodeURIComponent(runId)}`;

export const reportUrl = (graphId: string, version: number): string =>
  `/report/${encodeURIComponent(graphId)}/${version}`;
