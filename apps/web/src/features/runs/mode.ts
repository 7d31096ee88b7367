import type { GraphDocument, RunMode, ToolDocument } from '@interlock/shared';
import { useDocument } from '../../state/document.ts';

/** The tools of a document and its subgraphs, whether or not it has errors. */
export function toolsIn({ tools = {}, subgraphs = {} }: GraphDocument): [string, ToolDocument][] {
  return [...Object.entries(tools), ...Object.values(subgraphs).flatMap(toolsIn)];
}

/** What a run of the open graph would reach. */
export function useRunMode(): RunMode {
  return useDocument(({ document }) =>
    toolsIn(document).every(([, { connection }]) => connection === 'bank') ? 'sandbox' : 'live',
  );
}
