import { type Diagnostic, diagnostic, type graphSchema, hintFor, KINDS, nearest, type Place } from '@interlock/shared';

export type Issue = NonNullable<ReturnType<typeof graphSchema.safeParse>['error']>['issues'][number];
export type Path = (string | number)[];

/** One way in which a value is not a graph. */
export interface Flaw {
  path: Path;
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
  string: 'text in double quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  record: 'an object',
};

/** Reading a document stops after this many flaws. */
export const MOST_FLAWS = 1000;

const isExtension = (key: string): boolean => key.startsWith('x-');

function unknownKey(path: Path, key: string, known: string[]): Flaw {
  if (isExtension(key)) return { path: [...path, key], text: '', kind: 'extension' };
  const meant = nearest(key, known);
  const text = `is not a known key. ${hintFor(key, known, 'known keys')} Keys of your own start with "x-"`;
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
      if (path.at(-1) === 'kind') return flaw('hard', `must be one of ${KINDS.join(', ')}`);
      if (missing) return flaw('hard', 'is missing; add it');
      const text = issue.message.startsWith('must') ? issue.message : 'is not a value that can stand here';
      return closestAlternative(root, issue.errors, path) ?? flaw('hard', text);
    }
    case 'invalid_value':
      return flaw(
        missing ? 'soft' : 'hard',
        `must be ${issue.values.map((value) => JSON.stringify(value)).join(' or ')}`,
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
      return flaw('soft', `must be at most ${issue.maximum}`);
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

function spell(path: Path): string {
  return path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index === 0 ? key : `.${key}`)).join('');
}

export function describeFlaw(root: unknown, { path, text, unknownKey, meant }: Flaw): Diagnostic {
  const place = placeOf(root, path);
  const id = place.node ?? place.rule;
  const owner = id ? ` (${place.node ? 'node' : 'rule'} "${id}")` : '';
  return diagnostic('invalid-document', `${spell(path)}${owner} ${text}.`, {
    ...place,
    ...(unknownKey && { unknownKey, meant }),
  });
}
