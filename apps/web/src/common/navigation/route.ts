import { create } from 'zustand';

interface Route {
  /** The path without a trailing slash, such as `/runs`. */
  path: string;
  /** The graph that is open in the editor. */
  graphId?: string;
  /** The template that is open in the editor. */
  template?: string;
}

function routeInUrl(): Route {
  const path = window.location.pathname.replace(/(.)\/$/, '$1');
  return { path, graphId: /^\/graphs\/([\w-]+)$/.exec(path)?.[1], template: /^\/templates\/([\w-]+)$/.exec(path)?.[1] };
}

/** The current route. It leaves out the query string, which each page reads for itself. */
export const useRoute = create<Route>(routeInUrl);

/** The path that `replacePath` gave the current route. */
let newPath: string | undefined;

function followUrl(): void {
  newPath = undefined;
  useRoute.setState(routeInUrl());
}

/** Gives the page on show another address without opening it anew, as when a template becomes a saved graph. */
export function replacePath(path: string): void {
  newPath = path;
  window.history.replaceState(window.history.state, '', path + window.location.search + window.location.hash);
}

window.addEventListener('popstate', () => {
  // Entries of the history that were made before the path was replaced still belong to the page on show.
  if (newPath && [newPath, useRoute.getState().path].includes(routeInUrl().path)) replacePath(newPath);
  else followUrl();
});

export const templateUrl = (name: string): string => `/templates/${name}`;

export const graphUrl = (id: string): string => `/graphs/${encodeURIComponent(id)}`;

export function navigate(url: string): void {
  window.history.pushState(null, '', url);
  followUrl();
}

/** Builds the URL that opens the editor with a run shown on its canvas. */
export const runUrl = (graphId: string, runId: string): string =>
  `${graphUrl(graphId)}?run=${encodeURIComponent(runId)}`;

export const reportUrl = (graphId: string, version: number): string =>
  `/report/${encodeURIComponent(graphId)}/${version}`;
