import { parseJson } from '@interlock/engine';
import { type CheckReport, checkDocument } from '../check.ts';
import type { ExitStatus } from './exit.ts';
import { readText, reportOnEach } from './files.ts';
import { describeDiagnostics } from './output.ts';

export function checkCommand(files: string[], { json }: { json?: boolean }): Promise<ExitStatus> {
  return reportOnEach(files, json, checkFile, (file, { diagnostics }) => describeDiagnostics(file, diagnostics));
}

async function checkFile(file: string): Promise<CheckReport> {
  const { value, diagnostics } = parseJson(await readText(file));
  return value === undefined ? { ok: false, fingerprint: null, diagnostics, rules: [] } : checkDocument(value);
}
