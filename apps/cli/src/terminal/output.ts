import { styleText } from 'node:util';
import type { Diagnostic, Scenario } from '@interlock/shared';

type Style = 'green' | 'red' | 'yellow' | 'dim' | 'bold';

/** Escapes control characters, so that text from a graph or a tool cannot send commands to the terminal. */
export function plain(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

/** Escapes text as `plain` does, and colours it if the output is a terminal. */
export function paint(style: Style, text: string): string {
  return styleText(style, plain(text), { stream: process.stdout });
}

export function mark(ok: boolean): string {
  return ok ? paint('green', '✓') : paint('red', '✗');
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

export function printError(message: string): void {
  console.error(`error: ${plain(message)}`);
}

/** Returns one line for a scenario's input, and one for the replies at each node. */
export function describeScript({ input = {}, replies = {} }: Scenario): string[] {
  const answers = Object.entries(replies).map(([node, given]) => {
    const told = given.map(({ port, value, calls }) =>
      [calls && JSON.stringify(calls), port, JSON.stringify(value)].filter(Boolean).join(' '),
    );
    return `${node}: ${told.join(', then ')}`;
  });
  return [`input: ${JSON.stringify(input)}`, ...answers].map((line) => paint('dim', line));
}

/** Says where in the file a diagnostic is, as in `subgraph refund, node pay, args.amount`. Its message has only titles. */
function placeInFile({ subgraph, node, tool, rule, field, port, path = [] }: Diagnostic): string {
  const parts = Object.entries({ subgraph: subgraph?.join('/'), node, port, rule, tool, field });
  const keys = path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index === 0 ? key : `.${key}`));
  return [...parts.map(([type, name]) => name && `${type} ${name}`), keys.join('')].filter(Boolean).join(', ');
}

/** Returns a summary line for a file, then a line for each diagnostic, errors first. `also` adds to the summary. */
export function describeDiagnostics(
  file: string,
  diagnostics: Diagnostic[],
  also = { ok: true, totals: [] as string[] },
): string {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const warnings = diagnostics.filter(({ severity }) => severity === 'warning');
  const totals = [
    errors.length > 0 && count(errors.length, 'error'),
    warnings.length > 0 && count(warnings.length, 'warning'),
    ...also.totals,
  ];
  const summary = totals.filter(Boolean).join(', ') || 'no problems';
  const lines = [...errors, ...warnings].flatMap((found) => {
    const { severity, code, message, counterexample } = found;
    const place = placeInFile(found);
    const label = paint(severity === 'error' ? 'red' : 'yellow', severity.padEnd(7));
    const script = counterexample ? describeScript(counterexample) : [];
    return [
      `  ${label}  ${plain(message)}  ${paint('dim', place ? `${code} at ${place}` : code)}`,
      ...script.map((line) => ' '.repeat(11) + line),
    ];
  });
  return [`${mark(errors.length === 0 && also.ok)} ${paint('bold', file)}: ${summary}`, ...lines].join('\n');
}
