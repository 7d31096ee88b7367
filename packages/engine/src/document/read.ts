import { type Diagnostic, diagnostic, type Graph, type GraphDocument, graphSchema } from '@interlock/shared';
import { EXPANSION_LIMITS } from '../limits.ts';
import { envelopeFault } from './envelope.ts';
import { describeFlaw, type Flaw, flawsOf, valueAt } from './issues.ts';
import { tooManyFlaws } from './many-flaws.ts';

/** Copies `value`, setting the key of each flaw to `replacement`, or removing the key if there is none. */
function amended(value: unknown, flaws: Flaw[], replacement?: string): unknown {
  if (flaws.length === 0) return value;
  const copy: unknown = structuredClone(value);
  for (const { path } of flaws) {
    const owner = valueAt(copy, path.slice(0, -1)) as Record<string, unknown>;
    const key = String(path.at(-1));
    if (replacement === undefined) delete owner[key];
    else owner[key] = replacement;
  }
  return copy;
}

function inspect(value: unknown): { graph?: Graph; flaws: Flaw[] } {
  // zod's code generation is off, because it costs more on a process's first graph than it ever saves.
  const parsed = graphSchema.safeParse(value, { jitless: true });
  if (parsed.success) return { graph: parsed.data, flaws: [] };
  const flaws = parsed.error.issues.flatMap((issue) => flawsOf(value, issue));
  const extensions = flaws.filter(({ kind }) => kind === 'extension');
  return extensions.length > 0 ? inspect(amended(value, extensions)) : { flaws };
}

function report(value: unknown, flaws: Flaw[]): Diagnostic[] {
  // A misspelt key is one mistake, though it also leaves the right key missing.
  const meant = new Set(flaws.map((flaw) => flaw.meant && flaw.path.with(-1, flaw.meant).join('.')));
  return flaws
    .filter(({ path }) => !(meant.has(path.join('.')) && valueAt(value, path) === undefined))
    .slice(0, EXPANSION_LIMITS.errors)
    .map((flaw) => describeFlaw(value, flaw));
}

/**
 * Checks that a value is a document of this format, and fills in its defaults. `flaws` is absent if the value is too
 * large, or has too many flaws, to be inspected as a whole.
 */
export function readDocument(value: unknown): { graph?: Graph; flaws?: Flaw[]; diagnostics: Diagnostic[] } {
  const fault = envelopeFault(value);
  if (fault) return { diagnostics: [diagnostic('invalid-document', fault)] };
  const firstFlaws = tooManyFlaws(graphSchema, value);
  if (firstFlaws) return { diagnostics: report(value, firstFlaws) };
  const { graph, flaws } = inspect(value);
  return { graph, flaws, diagnostics: report(value, flaws) };
}

/**
 * Reads a document that can be saved and drawn even if it has errors, such as an empty name or an unknown key. A
 * missing text is filled in as empty. If no `document` is returned, the diagnostics say why.
 */
export function readDraft(value: unknown): { document?: GraphDocument; diagnostics: Diagnostic[] } {
  const { flaws, diagnostics } = readDocument(value);
  if (!flaws || flaws.some(({ kind }) => kind === 'hard')) return { diagnostics };
  const blanks = flaws.filter(({ kind }) => kind === 'blank');
  return { document: amended(value, blanks, '') as GraphDocument, diagnostics };
}
