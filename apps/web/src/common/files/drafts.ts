import type { GraphDocument } from '@interlock/shared';

/** Edits that the server does not have yet, kept in the browser. */
export interface Draft {
  /** The revision that they were made on. */
  revision: number;
  document: GraphDocument;
  at: number;
}

const prefix = (graphId: string): string => `interlock:draft:${graphId}:`;

/** Every opening of a graph has a key of its own, so that two tabs never overwrite each other's draft. */
export function newDraftKey(graphId: string): string {
  return prefix(graphId) + Math.random().toString(36).slice(2);
}

/** Returns false if the browser has no room for the draft. */
export function writeDraft(key: string, draft: Draft): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}

export const hasDraft = (key: string): boolean => localStorage.getItem(key) !== null;

export function dropDraft(key: string): void {
  localStorage.removeItem(key);
}

/** Lists a graph's drafts, newest first. */
export function draftsOf(graphId: string): (Draft & { key: string })[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix(graphId)))
    .map((key) => ({ ...(JSON.parse(localStorage.getItem(key) ?? '{}') as Draft), key }))
    .sort((a, b) => b.at - a.at);
}
