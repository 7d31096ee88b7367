import { styleText } from 'node:util';
import type { Diagnostic } from '@interlock/shared';

type Style = 'green' | 'red' | 'yellow' | 'dim' | 'bold';

/** Text from a graph or a tool, with its control characters spelled out so that it cannot steer the terminal. */
export function plain(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

/** `plain` text, coloured where the output is a terminal. */
export function paint(style: Style, text: string): string {
  return styleText(style, plain(text), { stream: process.stdout });
}

export function mark(ok: boolean): string {
  return ok ? paint('green', '✓') : paint('red', '✗');
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

export function complain(message: string): void {
  console.error(`error: ${plain(message)}`);
}

/** A line that sums a file up, then one for each diagnostic, errors first. `also` is what else was found. */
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
  const lines = [...errors, ...warnings].map(({ severity, code, message }) => {
    const label = paint(severity === 'error' ? 'red' : 'yellow', severity.padEnd(7));
    return `  ${label}  ${plain(message)}  ${paint('dim', code)}`;
  });
  return [`${mark(errors.length === 0 && also.ok)} ${paint('bold', file)}: ${summary}`, ...lines].join('\n');
}
