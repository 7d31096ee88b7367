import { exportJson, exportMermaid, exportScenariosCsv, parseJson, readDraft } from '@interlock/engine';
import type { GraphDocument } from '@interlock/shared';
import { EXIT, type ExitStatus } from './exit.ts';
import { readText } from './files.ts';
import { describeDiagnostics } from './output.ts';

const WRITERS = { json: exportJson, mermaid: exportMermaid, csv: exportScenariosCsv } satisfies Record<
  string,
  (document: GraphDocument) => string
>;

/** A graph with errors is exported too, as long as it is a graph. */
export async function exportCommand(file: string, { format }: { format: keyof typeof WRITERS }): Promise<ExitStatus> {
  const parsed = parseJson(await readText(file));
  const { document, diagnostics }: ReturnType<typeof readDraft> =
    parsed.value === undefined ? parsed : readDraft(parsed.value);
  if (!document) {
    console.error(describeDiagnostics(file, diagnostics));
    return EXIT.notWell;
  }
  process.stdout.write(WRITERS[format](document));
  return EXIT.well;
}
