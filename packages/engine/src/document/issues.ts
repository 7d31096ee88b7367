import {
  type Diagnostic,
  type graphSchema,
  hintFor,
  KINDS,
  listed,
  type NodeDocument,
  nearest,
  type Place,
  quoted,
  titleOfField,
  titleOfNode,
} from '@interlock/shared';
import { describeTool } from '../naming/names.ts';
import { describeSetting, diagnosticAt } from '../naming/places.ts';

export type Issue = NonNullable<ReturnType<typeof graphSchema.safeParse>['error']>['issues'][number];
export type Path = (string | number)[];

/** One way in which a value is not a graph. */
export interface Flaw {
  path: Path;
  /** Completes a sentence that begins with the value. It is a whole sentence for an unknown key. */
  text: string;
  /** An `extension` is an `x-` key, and a `blank` is a missing text. The editor can draw all but a `hard` flaw. */
  kind: 'extension' | 'blank' | 'soft' | 'hard';
  unknownKey?: true;
  /** The known key that an unknown one was probably meant to be. */
  meant?: string;
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce<unknown>((value, key) => (value as Record<string | number, unknown> | undefined)?.[key], root);
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a group of named values',
  record: 'a group of named values',
};

/** Reading a document stops after this many flaws. */
export const MOST_FLAWS = 1000;

const isExtension = (key: string): boolean => key.startsWith('x-');

function unknownKey(path: Path, key: string, known: string[]): Flaw {
  if (isExtension(key)) return { path: [...path, key], text: '', kind: 'extension' };
  const meant = nearest(key, known);
  const text = `"${key}" is not a known key. ${hintFor(key, known, 'known keys')} Keys of your own start with "x-"`;
  return { path: [...path, key], text, kind: 'soft', unknownKey: true, meant };
}

/** Returns the flaws of the union's alternative that the value comes closest to. */
function closestAlternative(root: unknown, alternatives: Issue[][], path: Path): Flaw[] | undefined {
  const wrongAsAWhole = (issue: Issue): boolean =>
    issue.path.length === 0 && (issue.code === 'invalid_type' || issue.code === 'invalid_value');
  return alternatives
    .filter((issues) => !issues.some(wrongAsAWhole))
    .map((issues) => issues.flatMap((issue) => flawsOf(root, issue, path)))
    .sort((a, b) => a.length - b.length)[0];
}

export function flawsOf(root: unknown, issue: Issue, base: Path = []): Flaw[] {
  const path = [...base, ...(issue.path as Path)];
  const flaw = (kind: Flaw['kind'], text: string): Flaw[] => [{ path, text, kind }];
  const missing = valueAt(root, path) === undefined;
  switch (issue.code) {
    case 'unrecognized_keys':
      return [
        ...issue.keys.filter(isExtension),
        ...issue.keys.filter((key) => !isExtension(key)).slice(0, MOST_FLAWS + 1),
      ].map((key) => unknownKey(path, key, issue.message.split(', ')));
    case 'invalid_key':
      return flaw('soft', issue.issues[0]?.message ?? issue.message);
    case 'invalid_union': {
      if (path.at(-1) === 'kind') return flaw('hard', `must be one of ${listed(KINDS, 'or')}`);
      if (missing) return flaw('hard', 'is missing; add it');
      const text = issue.message.startsWith('must') ? issue.message : 'is of a kind that cannot be used here';
      return closestAlternative(root, issue.errors, path) ?? flaw('hard', text);
    }
    case 'invalid_value':
      return flaw(
        missing ? 'soft' : 'hard',
        `must be ${listed(
          issue.values.map((value) => JSON.stringify(value)),
          'or',
        )}`,
      );
    case 'invalid_type': {
      const { expected } = issue;
      if (!missing) return flaw(expected === 'int' ? 'soft' : 'hard', `must be ${TYPE_NAMES[expected] ?? expected}`);
      return flaw(expected === 'string' ? 'blank' : expected === 'number' ? 'soft' : 'hard', 'is missing; add it');
    }
    case 'too_small':
      if (issue.origin === 'array') return flaw('soft', 'is empty; add an entry');
      return flaw('soft', `must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`);
    case 'too_big':
      return flaw('soft', `must be at most ${issue.maximum.toLocaleString('en')}`);
    default:
      return flaw('soft', issue.message);
  }
}

const OWNERS = { nodes: 'node', rules: 'rule', tools: 'tool', state: 'field' } as const;

function placeOf(graph: unknown, path: Path, subgraph: string[] = []): Place {
  const [section, entry, ...rest] = path;
  if (section === 'subgraphs' && rest.length > 0) {
    return placeOf(valueAt(graph, path.slice(0, 2)), rest, [...subgraph, String(entry)]);
  }
  const place: Place = subgraph.length > 0 ? { subgraph } : {};
  const owner = Object.entries(OWNERS).find(([key]) => key === section)?.[1];
  const name = typeof entry === 'number' ? valueAt(graph, [...path.slice(0, 2), 'id']) : entry;
  return owner && typeof name === 'string' ? { ...place, [owner]: name, path: rest } : { ...place, path };
}

const textAt = (root: unknown, path: Path): string | undefined => {
  const value = valueAt(root, path);
  return typeof value === 'string' ? value : undefined;
};

/** Names the part that a flaw is in. Nothing about the part has been validated, so only its texts are read. */
function partOf(root: unknown, own: Path, { node, rule, tool, field }: Place): string | undefined {
  const read = (key: string): string | undefined => textAt(root, [...own, key]);
  if (node !== undefined) {
    const texts = { id: node, kind: read('kind'), label: read('label'), tool: read('tool'), graph: read('graph') };
    return quoted(titleOfNode(texts as NodeDocument));
  }
  if (rule !== undefined) return `rule ${Number(own.at(-1)) + 1}`;
  if (tool !== undefined) return `the tool ${describeTool(tool)}`;
  return field === undefined ? undefined : `the field ${quoted(titleOfField(field, { title: read('title') }))}`;
}

/** What to do about a name that has not been chosen yet, by its key. */
const CHOICES = new Map(Object.entries({ tool: 'a tool', graph: 'a subgraph', as: 'a field', node: 'a node' }));

export function describeFlaw(root: unknown, { path, text, unknownKey, meant }: Flaw): Diagnostic {
  const place = placeOf(root, path);
  const inside = place.path ?? [];
  const graph = place.subgraph?.flatMap((name) => ['subgraphs', name]);
  const choice = (valueAt(root, path) ?? '') === '' && CHOICES.get(String(path.at(-1)));
  const detail = unknownKey ? `${text}.` : choice ? `Choose ${choice}.` : `This ${text}.`;
  const setting = describeSetting({ ...place, path: unknownKey || choice ? inside.slice(0, -1) : inside });
  return diagnosticAt(
    'invalid-document',
    detail,
    { ...place, ...(unknownKey && { unknownKey, meant }) },
    {
      subgraph: graph && { name: textAt(root, [...graph, 'name']) ?? '' },
      part: partOf(root, path.slice(0, path.length - inside.length), place),
      setting,
    },
  );
}
