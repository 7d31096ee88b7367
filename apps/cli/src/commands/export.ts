import { exportJson, exportMermaid, exportScenariosCsv, exportTypes, parseJson, readDraft } from '@interlock/engine';
import type { Diagnostic, GraphDocument } from '@interlock/shared';
import { compileFile, readText } from '../support/files.ts';
import { EXIT, type ExitStatus } from '../terminal/exit.ts';
import { describeDiagnostics } from '../terminal/output.ts';

const WRITERS = { json: exportJson, mermaid: exportMermaid, csv: exportScenariosCsv } satisfies Record<
  string,
  (document: GraphDocument) => string
>;

interface Exported {
  text?: string;
  diagnostics: Diagnostic[];
}

/** Exports any document that is a graph, even one with errors. */
async function draftAs(file: string, format: keyof typeof WRITERS): Promise<Exported> {
  const parsed = parseJson(await readText(file));
  const { document, diagnostics }: ReturnType<typeof readDraft> =
    parsed.value === undefined ? parsed : readDraft(parsed.value);
  return { text: document && WRITERS[format](document), diagnostics };
}

/** The type of an output comes from checking its expression, so this needs a graph without errors. */
async function typesOf(file: string): Promise<Exported> {
  const { plan, diagnostics } = await compileFile(file);
  return { text: plan && exportTypes(plan), diagnostics };
}

export async function exportCommand(
  file: string,
  { format }: { format: keyof typeof WRITERS | 'types' },
): Promise<ExitStatus> {
  const { text, diagnostics } = await (format === 'types' ? typesOf(file) : draftAs(file, format));
  if (text === undefined) {
    console.error(describeDiagnostics(file, diagnostics));
    return EXIT.failed;
  }
  process.stdout.write(text);
  return EXIT.ok;
}
