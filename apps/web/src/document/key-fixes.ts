// Quick fixes that change the one key or name that a diagnostic points at.
import { type Diagnostic, type GraphDocument, quoted } from '@interlock/shared';
import type { Fix } from './fixes.ts';
import { own } from './path.ts';
import { pick, swap } from './records.ts';

type Path = (string | number)[];
type Holder = Record<string, unknown>;

function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value ? own(value as Holder, String(key)) : undefined), root);
}

function changed(value: unknown, [key, ...rest]: Path, change: (value: unknown) => unknown): unknown {
  if (key === undefined) return change(value);
  const part = changed(valueAt(value, [key]), rest, change);
  return Array.isArray(value) ? value.with(Number(key), part) : { ...(value as Holder), [key]: part };
}

/** Turns a diagnostic's place into the keys that lead there from the graph, if there is something at that place. */
function pathOf(
  graph: GraphDocument,
  { node, rule, quota, event, tool, field, path = [] }: Diagnostic,
): Path | undefined {
  const among = (list: 'nodes' | 'rules', id: string): Path[] =>
    (graph[list] ?? []).flatMap((part, index) => (part.id === id ? [[list, index]] : []));
  function owners(): Path[] {
    if (node !== undefined) return among('nodes', node);
    if (rule !== undefined) return among('rules', rule);
    if (quota !== undefined) return [['quotas', quota]];
    if (event !== undefined) return [['events', event]];
    if (tool !== undefined) return [['tools', tool]];
    return field === undefined || path[0] === 'inputs' ? [[]] : [['state', field]];
  }
  const paths = path.length > 0 ? owners().map((owner) => [...owner, ...path]) : [];
  return paths.find((whole) => valueAt(graph, whole) !== undefined);
}

function fixAt(path: Path, label: string, change: (value: unknown) => unknown): Fix {
  return { label, apply: (before) => changed(before, path, change) as GraphDocument };
}

/** Removes the key, or the entry of a list, that the diagnostic points at. */
export function removalFix(graph: GraphDocument, problem: Diagnostic, label: string): Fix | undefined {
  const path = pathOf(graph, problem);
  const key = path?.at(-1);
  return (
    path &&
    fixAt(path.slice(0, -1), label, (holder) =>
      Array.isArray(holder) ? holder.toSpliced(Number(key), 1) : pick(holder as Holder, (other) => other !== key),
    )
  );
}

/** The keys under which a node or a tool maps names to expressions. */
const BINDINGS = ['args', 'bind', 'save', 'assign'];

/** Puts the name that was probably meant in the place of a misspelt one, unless that would overwrite something. */
export function spellingFix(graph: GraphDocument, problem: Diagnostic): Fix | undefined {
  const { meant, unknownKey, range } = problem;
  const path = pathOf(graph, problem);
  if (!path || meant === undefined) return undefined;
  const [holder, key, value] = [path.slice(0, -1), String(path.at(-1)), valueAt(graph, path)];
  const label = `Change it to ${quoted(meant)}`;
  if (unknownKey || (!range && BINDINGS.includes(String(holder.at(-1))))) {
    // An import fills in a missing text as empty, so the right key may be there already with nothing in it.
    if ((valueAt(graph, [...holder, meant]) ?? '') !== '') return undefined;
    return fixAt(holder, label, (old) => swap(key, meant).keys(pick(old as Holder, (other) => other !== meant)));
  }
  if (typeof value !== 'string') return undefined;
  const { start, end } = range ?? { start: 0, end: value.length };
  const isOneName = /^\w+$/.test(value.slice(start, end));
  return isOneName ? fixAt(path, label, () => value.slice(0, start) + meant + value.slice(end)) : undefined;
}
