import type { Circumstances, Replies } from '@interlock/engine';
import { type JsonObject, jsonObjectSchema, replySchema, scenarioSchema } from '@interlock/shared';
import type { Focus, Selection, SideTab } from './view.ts';

/** A simulation, as a saved scenario's name alone or as a script. Beside a script, a name is only its title. */
export interface SimulationPlace {
  name?: string;
  script?: { input: JsonObject; replies: Replies; circumstances?: Circumstances; usesSandbox: boolean };
  askAlways: boolean;
}

/** Where the user is in the editor. It is written as parameters, which the fragment of the address holds. */
export interface EditorPlace {
  path: string[];
  enteredBy: string[];
  specialist?: string;
  selection: Selection;
  focus?: Focus;
  panel?: SideTab;
  simulation?: SimulationPlace;
  /** The index of the current run's step. */
  step?: number;
}

/** A browser takes far longer addresses, but chat and mail programs may cut them. */
const LONGEST_FRAGMENT = 8000;

const PANELS: SideTab[] = ['inspect', 'run', 'simulate', 'rules', 'compare'];
const FOCUS_TYPES: Focus['type'][] = ['field', 'tool', 'rule', 'subgraph', 'event', 'quota'];

export function writePlace(place: EditorPlace): string {
  const { path, enteredBy, specialist, selection, focus, panel, simulation, step } = place;
  const script = simulation?.script;
  const { startAt, cancelAfterMs, used } = script?.circumstances ?? {};
  const parameters = {
    in: path.join('/'),
    through: enteredBy.join('/'),
    specialist,
    nodes: selection.nodes.join(),
    edges: selection.edges.join(),
    focus: focus && `${focus.type}:${focus.name}`,
    panel,
    scenario: simulation?.name,
    step: step !== undefined && String(step + 1),
    ask: simulation?.askAlways === false && 'no',
    sandbox: script?.usesSandbox === false && 'no',
    start: startAt,
    cancel: cancelAfterMs !== undefined && String(cancelAfterMs),
    used: used && JSON.stringify(used),
    input: script && JSON.stringify(script.input),
    replies: script && script.replies.size > 0 && JSON.stringify(Object.fromEntries(script.replies)),
  };
  const given = Object.entries(parameters).filter((entry): entry is [string, string] => Boolean(entry[1]));
  // These marks need no escape in a fragment, and the address is easier to read with them.
  return String(new URLSearchParams(given)).replace(/%2C|%2F|%3A/g, decodeURIComponent);
}

/** Writes as much of a place as fits in an address. A huge selection is left out first, and then a huge script. */
export function fragmentOf(place: EditorPlace): string {
  const unselected = { selection: { nodes: [], edges: [] } };
  const unsimulated = { simulation: undefined, step: undefined };
  for (const leftOut of [{}, unselected, unsimulated, { ...unselected, ...unsimulated }]) {
    const fragment = writePlace({ ...place, ...leftOut });
    if (fragment.length <= LONGEST_FRAGMENT) return fragment;
  }
  return '';
}

function readCircumstances(parameters: URLSearchParams): Circumstances | undefined {
  if (!['start', 'cancel', 'used'].some((name) => parameters.has(name))) return undefined;
  const [cancelAfterMs, used] = ['cancel', 'used'].map(
    (name) => JSON.parse(parameters.get(name) ?? 'null') ?? undefined,
  );
  const startAt = parameters.get('start') ?? undefined;
  const { name: _, ...circumstances } = scenarioSchema.parse({ name: '', startAt, cancelAfterMs, used });
  return circumstances;
}

function readScript(parameters: URLSearchParams): SimulationPlace['script'] {
  try {
    const [input, lists] = ['input', 'replies'].map((name) => JSON.parse(parameters.get(name) ?? '{}'));
    const listSchema = replySchema.nullable().array();
    return {
      input: jsonObjectSchema.parse(input),
      replies: new Map(Object.entries(lists).map(([key, list]) => [key, listSchema.parse(list)])),
      circumstances: readCircumstances(parameters),
      usesSandbox: parameters.get('sandbox') !== 'no',
    };
  } catch {
    return undefined;
  }
}

/** A script that cannot be read gives a simulation with no name and no script, so that the user can be told. */
function readSimulation(parameters: URLSearchParams): SimulationPlace | undefined {
  const [name, askAlways] = [parameters.get('scenario') ?? undefined, parameters.get('ask') !== 'no'];
  if (!parameters.has('input')) return name === undefined ? undefined : { name, askAlways };
  const script = readScript(parameters);
  return script ? { name, script, askAlways } : { askAlways };
}

/** Reads any text as a place. What makes no sense is left out. */
export function readPlace(text: string): EditorPlace {
  const parameters = new URLSearchParams(text);
  const list = (name: string, mark: string): string[] => parameters.get(name)?.split(mark).filter(Boolean) ?? [];
  const [typed, name] = list('focus', ':');
  const type = FOCUS_TYPES.find((one) => one === typed);
  const step = Number(parameters.get('step'));
  return {
    path: list('in', '/'),
    enteredBy: list('through', '/'),
    specialist: parameters.get('specialist') ?? undefined,
    selection: { nodes: list('nodes', ','), edges: list('edges', ',') },
    focus: type && name ? { type, name } : undefined,
    panel: PANELS.find((one) => one === parameters.get('panel')),
    simulation: readSimulation(parameters),
    step: Number.isInteger(step) && step > 0 ? step - 1 : undefined,
  };
}
