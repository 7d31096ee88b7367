import { parseJson, readDraft } from '@interlock/engine';
import { type GraphDocument, LIMITS } from '@interlock/shared';
import { isFragment } from '../../document/fragment.ts';
import { toast } from '../../ui/toast.tsx';
import { createAndOpen } from './create.ts';
import { pasteTarget } from './paste-target.ts';

const MOST_CAUSES = 3;

/** Parses a graph document, which may still have errors, or explains why the text is not one. */
export function readText(text: string): { document: GraphDocument } | { problem: string } {
  const parsed = parseJson(text);
  const { document, diagnostics } = parsed.diagnostics.length
    ? { ...parsed, document: undefined }
    : readDraft(parsed.value);
  if (document) return { document };
  const causes = diagnostics.slice(0, MOST_CAUSES).map(({ message }) => message);
  if (diagnostics.length > MOST_CAUSES) causes.push(`And ${diagnostics.length - MOST_CAUSES} more.`);
  return { problem: causes.join('\n') };
}

function refuse(source: string, problem: string): void {
  toast(`${source} was not imported.\n${problem}`, { tone: 'danger' });
}

/** An import always creates a new graph, so the open one is never changed. */
async function importText(text: string, source: string): Promise<void> {
  const read = readText(text);
  if ('problem' in read) refuse(source, read.problem);
  else if (await createAndOpen(read.document))
    toast(`Imported “${read.document.name}” as a new graph.`, { tone: 'ok' });
}

export async function importFile(file: File): Promise<void> {
  if (file.size > LIMITS.bytes)
    return refuse(file.name, `It is larger than ${LIMITS.bytes / 2 ** 20} MB, the most that a graph may be.`);
  await file.text().then(
    (text) => importText(text, file.name),
    () => refuse(file.name, 'It cannot be read. Choose a JSON file, not a folder.'),
  );
}

/** Imports pasted text, which is either a whole graph or nodes copied from one. */
export async function importPasted(text: string): Promise<void> {
  const read = readText(text);
  if ('problem' in read || !isFragment(read.document)) await importText(text, 'The pasted text');
  else if (pasteTarget.current) pasteTarget.current(read.document);
  else toast('Open a graph to paste these nodes into.');
}
