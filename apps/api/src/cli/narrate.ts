import type { Graph, JsonObject, RunEvent, RunView } from '@interlock/shared';
import { mark, paint, plain } from './output.ts';

/** Tells what a run has just done, on stderr. */
export function narrate(graph: Graph, event: RunEvent): void {
  if (event.type === 'run.started') {
    console.error(`${paint('bold', graph.name)} · Sandbox: no real money moves`);
  } else if (event.type === 'node.left') {
    console.error(paint('dim', `  ${event.node} → ${event.port}${event.message ? `: ${event.message}` : ''}`));
  } else if (event.type === 'said') {
    console.error(plain(event.text));
  }
}

export function describeValues(values: JsonObject = {}): string[] {
  return Object.entries(values).map(
    ([name, value]) =>
      `  ${paint('dim', `${name}:`)} ${plain(typeof value === 'string' ? value : JSON.stringify(value))}`,
  );
}

export function describeResult({ status, reply, output, brokenRules, problem, interrupts }: RunView): string {
  if (status === 'waiting') {
    return [
      ...interrupts.map(({ node, question }) => `${paint('yellow', '… waiting')} at ${node}: ${plain(question)}`),
      'No answer can be read from a terminal, so the run stops here.',
    ].join('\n');
  }
  const succeeded = status === 'succeeded';
  const cause = status !== 'blocked' && !succeeded && problem?.message;
  return [
    `${mark(succeeded)} ${paint('bold', status)}${reply ? `: ${plain(reply)}` : ''}`,
    ...describeValues(output),
    ...brokenRules.map((rule) => `  It would have broken the rule ${rule}.`),
    ...(cause ? [`  At ${problem.node}: ${plain(cause)}`] : []),
  ].join('\n');
}
