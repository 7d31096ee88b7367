import { compile, createRecompiler } from '@interlock/engine';
import { type Diagnostic, type GraphDocument, mapReferences, type NodeDocument } from '@interlock/shared';
import { mapValues, patch } from './records.ts';
import { mapGraphs } from './subgraphs.ts';

const filled = <Name>(name: Name): Name | string => name || 'not_chosen_yet';

const fillNode = (node: NodeDocument): NodeDocument =>
  mapReferences(node, (text, { use }) => (use === 'call' || use === 'write' ? filled(text) : text));

/** Puts a placeholder in each name that the user has not chosen yet. */
function fillBlanks(graph: GraphDocument): GraphDocument {
  return patch(graph, {
    nodes: (nodes) => nodes.map(fillNode),
    tools: (tools) => mapValues(tools, (tool) => patch(tool, { connection: filled })),
    rules: (rules) => rules.map((rule) => patch(rule, { at: (at) => patch(at, { tool: filled, node: filled }) })),
  });
}

const placeOf = ({ subgraph, node, rule, tool, path }: Diagnostic): string =>
  JSON.stringify([subgraph, node ?? rule ?? tool, path]);

const recompile = createRecompiler();

/**
 * Compiles a graph that is being edited. The compiler stops at a blank name, which would hide every other problem, so a
 * graph with blanks is compiled a second time with placeholders.
 */
export function checkDraft(document: GraphDocument): ReturnType<typeof compile> {
  const analysis = recompile(document);
  const unreadable = new Set(analysis.diagnostics.filter(({ code }) => code === 'invalid-document').map(placeOf));
  if (unreadable.size === 0) return analysis;
  const behind = compile(mapGraphs(document, fillBlanks)).diagnostics.filter(
    (problem) => problem.code !== 'invalid-document' && !unreadable.has(placeOf(problem)),
  );
  return { diagnostics: [...analysis.diagnostics, ...behind] };
}
