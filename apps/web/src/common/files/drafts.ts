import type { GraphDocument } from '@interlock/shared';

/** Edits that the server does not have yet, kept in the browser. */
export interface Draft {
  /** The revision that they were made on. */
  revision: number;
  /** The template that they were made on, if the graph was not saved yet. */
  template?: string;
  document: GraphDocument;
  at: number;
}

const ANY_DRAFT = 'interlock:draft:';
const prefix = (graphId: string): string => `${ANY_DRAFT}${graphId}:`;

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

function draftsUnder(start: string): (Draft & { key: string })[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(start))
    .map((key) => ({ ...(JSON.parse(localStorage.getItem(key) ?? '{}') as Draft), key }))
    .sort((a, b) => b.at - a.at);
}

/** Lists a graph's drafts, newest first. */
export const draftsOf = (graphId: string): (Draft & { key: string })[] => draftsUnder(prefix(graphId));

/** For each template whose edits never reached the server, the id under which they were to be saved. */
export function editedTemplates(): Map<string | undefined, string | undefined> {
  return new Map(draftsUnder(ANY_DRAFT).map(({ template, key }) => [template, key.split(':')[2]]));
}
