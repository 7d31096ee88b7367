import { ANY_PORT, locate, type RunEvent, type RunSummary, type Status } from '@interlock/shared';
import { create } from 'zustand';
import { useDocument } from './document-store.ts';
import { blankPicture, copyOf, type NodeRun, type Picture, paint } from './run-overlay.ts';
import { blankTrace, record, type Trace } from './trace.ts';

export type { NodeRun };

/** `trial` names a scenario that was played with real models. */
type RunSource = { type: 'real'; run: RunSummary } | { type: 'simulation'; trial?: string };

/** `trace` and `picture` grow in place: select a value out of them, or subscribe to the whole store. */
interface RunState {
  source?: RunSource;
  trace: Trace;
  /** How many of the trace's events are painted. */
  cursor: number;
  picture: Picture;
  /** The picture at every `STRIDE` events, so that going back paints no more than that many. */
  landmarks: Picture[];
  /** The stream of a real run has dropped, and is being resumed. */
  reconnecting: boolean;
}

const STRIDE = 500;

const nothing = (): RunState => ({
  source: undefined,
  trace: blankTrace(),
  cursor: 0,
  picture: blankPicture(),
  landmarks: [blankPicture()],
  reconnecting: false,
});

/** The run on show, real or simulated. */
export const useRun = create<RunState>(nothing);

export function clearRun(): void {
  useRun.setState(nothing());
}

/** Replaces the run on show, painted as far as `cursor`. */
export function showRun(source: RunSource, events: RunEvent[] = [], cursor: number = events.length): void {
  const blank = { ...nothing(), source, trace: events.reduce(record, blankTrace()) };
  useRun.setState({ ...blank, ...paintedTo(Math.min(cursor, events.length), blank) });
}

/** Someone who has stepped back stays where they are. */
export function appendEvents(events: RunEvent[]): void {
  const { trace, cursor } = useRun.getState();
  const following = cursor === trace.events.length;
  events.reduce(record, trace);
  moveCursor(following ? trace.events.length : cursor);
}

export function moveCursor(to: number): void {
  useRun.setState((state) => paintedTo(to, state));
}

function paintedTo(to: number, { trace, landmarks, ...now }: RunState): Pick<RunState, 'cursor' | 'picture'> {
  const nearest = Math.min(Math.floor(to / STRIDE), landmarks.length - 1);
  const goesOn = nearest * STRIDE <= now.cursor && now.cursor <= to;
  const picture = goesOn ? now.picture : copyOf(landmarks[nearest] ?? blankPicture());
  let cursor = goesOn ? now.cursor : nearest * STRIDE;
  for (const event of trace.events.slice(cursor, to)) {
    paint(picture, event);
    if (++cursor === landmarks.length * STRIDE) landmarks.push(copyOf(picture));
  }
  return { cursor: to, picture };
}

const NOT_TAKEN: NodeRun = { state: 'not-taken', visits: 0, ports: [] };

export function useNodeRun(nodePath: string): NodeRun | undefined {
  return useRun(({ picture }) => picture.nodes.get(nodePath) ?? (picture.ended ? NOT_TAKEN : undefined));
}

/** `port` is the edge's own, so it may be `*`. A run of an older revision may have left it for another node than `to`. */
export function tookEdge({ exits }: Picture, nodePath: string, port: string, to: string): boolean {
  const taken = exits.get(nodePath);
  if (port !== ANY_PORT) return taken?.get(port) === to;
  return [...(taken ?? [])].some(([left, target]) => target === to && !hasOwnEdge(nodePath, left));
}

export function useEdgeRun(nodePath: string, port: string, to: string): 'taken' | 'not-taken' | undefined {
  return useRun(({ picture }) =>
    tookEdge(picture, nodePath, port, to) ? 'taken' : picture.ended ? 'not-taken' : undefined,
  );
}

function hasOwnEdge(nodePath: string, port: string): boolean {
  const found = locate(useDocument.getState().document, nodePath);
  return found?.graph.edges.some((edge) => edge.from === found.node.id && edge.port === port) ?? false;
}

export function useActiveNode(): string | undefined {
  return useRun(({ picture }) => picture.active);
}

export function useRealRun(): RunSummary | undefined {
  return useRun(({ source }) => (source?.type === 'real' ? source.run : undefined));
}

/** The status of the whole run on show, wherever the cursor is. */
export function useRunStatus(): Status {
  return useRun(({ trace }) => trace.ended?.status ?? (trace.questions.size > 0 ? 'waiting' : 'running'));
}
