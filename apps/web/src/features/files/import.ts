import { parseJson, readDraft } from '@interlock/engine';
import { type GraphDocument, LIMITS } from '@interlock/shared';
import { createGraph } from '../../api/graphs.ts';
import { graphUrl, navigate } from '../../state/route.ts';
import { toast } from '../../ui/toast.tsx';

const MOST_CAUSES = 3;

/** The document in a text, errors and all, or why there is none. */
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

/** Saves a document as a new graph and opens it. False, with a message, where the server does not take it. */
export async function createAndOpen(document: GraphDocument): Promise<boolean> {
  try {
    navigate(graphUrl((await createGraph(document)).id));
    return true;
  } catch (error) {
    toast(`The graph could not be created. ${(error as Error).message}`, { tone: 'danger' });
    return false;
  }
}

function refuse(source: string, problem: string): void {
  toast(`${source} was not imported.\n${problem}`, { tone: 'danger' });
}

/** An import is always a new graph, so the one that is open is never touched. */
export async function importText(text: string, source: string): Promise<void> {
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

export function chooseFileToImport(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json,application/json' });
  input.addEventListener('change', () => input.files?.[0] && importFile(input.files[0]));
  input.click();
}
