import type { Graph, JsonObject, RunEvent, RunMode, RunView } from '@interlock/shared';
import { mark, paint, plain } from './output.ts';

/** Says what a run will reach, on stderr. */
export function announce({ name }: Graph, mode: RunMode, usesSandbox: boolean): void {
  const live = `${paint('red', 'Live')}: its calls are real${usesSandbox ? ', except those to the sandbox bank' : ''}`;
  console.error(`${paint('bold', name)} · ${mode === 'sandbox' ? 'Sandbox: no real money moves' : live}`);
}

/** Tells what a run has just done, on stderr. */
export function narrate(event: RunEvent): void {
  const step = (what: string, why?: string): void => console.error(paint('dim', `  ${what}${why ? `: ${why}` : ''}`));
  if (event.type === 'node.left') step(`${event.node} → ${event.port}`, event.message);
  else if (event.type === 'model.replied' && event.calls.length > 0) {
    step(`${event.node} asks for ${event.calls.map(({ tool }) => tool).join(', ')}`);
  } else if (event.type === 'call.denied') step(`${event.node} may not call ${event.tool}`, event.message);
  else if (event.type === 'said') console.error(plain(event.text));
}

export function describeValues(values: JsonObject = {}): string[] {
  return Object.entries(values).map(
    ([name, value]) =>
      `  ${paint('dim', `${name}:`)} ${plain(typeof value === 'string' ? value : JSON.stringify(value))}`,
  );
}

export function describeResult({ status, reply, output, brokenRules, problem }: RunView): string {
  const succeeded = status === 'succeeded';
  const cause = status !== 'blocked' && !succeeded && problem?.message;
  return [
    `${mark(succeeded)} ${paint('bold', status)}${reply ? `: ${plain(reply)}` : ''}`,
    ...describeValues(output),
    ...brokenRules.map((rule) => `  It would have broken the rule ${rule}.`),
    ...(cause ? [`  At ${problem.node}: ${plain(cause)}`] : []),
  ].join('\n');
}
