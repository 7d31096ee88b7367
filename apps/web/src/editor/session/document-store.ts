import { FORMAT_VERSION, type GraphDocument } from '@interlock/shared';
import { create } from 'zustand';

/**
 * `offline`: the server did not answer, and saving is being retried. `conflict`: the graph was changed or deleted
 * elsewhere. `refused`: the server will not take this document.
 */
export type SaveState = 'saved' | 'saving' | 'offline' | 'conflict' | 'refused';

/** A document to go back or forward to, and the subgraph in which the change was made. */
export interface HistoryEntry {
  document: GraphDocument;
  path: string[];
}

interface DocumentState {
  /** Empty until a graph is opened. */
  id: string;
  /** The server's revision that `document` is based on. */
  revision: number;
  /** The root, whichever subgraph is shown. */
  document: GraphDocument;
  saveState: SaveState;
  /** Why the last save failed. */
  saveProblem?: string;
  past: HistoryEntry[];
  future: HistoryEntry[];
}

export const useDocument = create<DocumentState>(() => ({
  id: '',
  revision: 0,
  document: { interlock: FORMAT_VERSION, name: '', nodes: [], edges: [] },
  saveState: 'saved',
  past: [],
  future: [],
}));
