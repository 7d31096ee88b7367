// Words the parts of a policy that are no rules, and so have no verdict: waits, quorums and undos.

import { type GraphDocument, type NodeDocument, period, quoted, spaced, type ToolDocument } from '@interlock/shared';
import { describeNode, describeTool } from '../naming/names.ts';
import { describeExpression } from './conditions.ts';

function sentencesOfNode(node: NodeDocument, graph: GraphDocument): (string | false)[] {
  const name = (): string => describeNode(graph, node.id);
  if (node.kind === 'delay') {
    const length = describeExpression(node.until ?? node.for ?? '', graph);
    return [`${name()} waits ${node.until === undefined ? 'for at least' : 'until'} ${length}.`];
  }
  if (node.kind === 'receive') {
    const event = `the event ${quoted(spaced(node.event))} whose key is ${describeExpression(node.key, graph)}`;
    return [`${name()} waits up to ${period(node.timeoutMs)} for ${event}.`];
  }
  if (node.kind !== 'interrupt') return [];
  const { quorum = 1, remindEveryMs } = node;
  return [
    quorum > 1 && `${name()} needs ${quorum} different people to approve, and any other answer decides at once.`,
    remindEveryMs !== undefined && `${name()} sends a reminder every ${period(remindEveryMs)}.`,
  ];
}

function sentencesOfTool(name: string, { undo, sendWithinMs }: ToolDocument): (string | false)[] {
  const tool = describeTool(name);
  return [
    undo !== undefined &&
      `If the run does not succeed, ${tool} is undone by ${describeTool(undo.tool)}, unless an irreversible call came after it.`,
    sendWithinMs !== undefined &&
      `A call of ${tool} is not sent at all if it cannot be sent within ${period(sendWithinMs)} of its rules being checked.`,
  ];
}

/** Words them for one graph, without its subgraphs, in a sentence each. */
export function describeSafeguards(graph: GraphDocument): string[] {
  return [
    ...graph.nodes.flatMap((node) => sentencesOfNode(node, graph)),
    ...Object.entries(graph.tools ?? {}).flatMap(([name, tool]) => sentencesOfTool(name, tool)),
  ].filter((sentence) => sentence !== false);
}
