import type { GraphDocument, RunMode, ToolDocument } from '@interlock/shared';
import { useDocument } from '../../state/document.ts';
import { useConfig } from '../connections/queries.ts';

/** The tools of a document and its subgraphs, whether or not it has errors. */
export function toolsIn({ tools = {}, subgraphs = {} }: GraphDocument): [string, ToolDocument][] {
  return [...Object.entries(tools), ...Object.values(subgraphs).flatMap(toolsIn)];
}

/** What a run of the open graph would reach. It has no `mode` until the server has said what is configured. */
export function useReach(): { mode?: RunMode; usesSandbox: boolean } {
  const config = useConfig().data;
  const namesBank = useDocument(({ document }) => toolsIn(document).some(([, tool]) => tool.connection === 'bank'));
  const namesOthers = useDocument(({ document }) => toolsIn(document).some(([, tool]) => tool.connection !== 'bank'));
  if (!config) return { usesSandbox: false };
  const usesSandbox = namesBank && !config.connections.some(({ name }) => name === 'bank');
  return { mode: namesOthers || (namesBank && !usesSandbox) ? 'live' : 'sandbox', usesSandbox };
}
