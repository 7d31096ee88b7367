import type { GraphDocument } from '@interlock/shared';
import { checkDraft } from '../../document/check-draft.ts';
import { useDocument } from './document-store.ts';

type Analysis = ReturnType<typeof checkDraft>;

let latest: { document: GraphDocument; analysis: Analysis } | undefined;

/** Moving a card or writing a note changes no diagnostic and no run. */
function differsOnlyInLooks(a: GraphDocument, b: GraphDocument): boolean {
  const keys = Object.keys({ ...a, ...b }) as (keyof GraphDocument)[];
  return keys.every((key) => key === 'layout' || key === 'notes' || a[key] === b[key]);
}

function analyse(document: GraphDocument): Analysis {
  if (latest?.document === document) return latest.analysis;
  const analysis = latest && differsOnlyInLooks(latest.document, document) ? latest.analysis : checkDraft(document);
  latest = { document, analysis };
  return analysis;
}

/** The plan and diagnostics of the root document, compiled once for each change however many components ask. */
export function useAnalysis(): Analysis {
  return useDocument(({ document }) => analyse(document));
}

export const currentAnalysis = (): Analysis => analyse(useDocument.getState().document);

/** For when the pattern matcher arrives: a pattern that was pasted before then was taken for an error. */
export function analyseAgain(): void {
  if (latest?.analysis.plan) return;
  latest = undefined;
  useDocument.setState({});
}
