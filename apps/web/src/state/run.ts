import { ANY_PORT, type RunEvent, type RunSummary, type Status } from '@interlock/shared';
import { create } from 'zustand';
import { useDocument } from './document-store.ts';
import { locate } from './locate.ts';
import { blankPicture, type NodeRun, type Picture, paint } from './picture.ts';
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
  /** The stream of a real run has dropped, and is being resumed. */
  reconnecting: boolean;
}

const nothing = (): RunState => ({
  source: undefined,
  trace: blankTrace(),
  cursor: 0,
  picture: blankPicture(),
  reconnecting: false,
});

/** The run on show, real or simulated. */
export const useRun = create<RunState>(nothing);

export function clearRun(): void {
  useRun.setState(nothing());
}

/** Replaces the run on show, painted as far as `cursor`. */
export function showRun(source: RunSource, events: RunEvent[] = [], cursor: number = events.length): void {
  const painted = events.slice(0, cursor);
  useRun.setState({
    source,
    trace: events.reduce(record, blankTrace()),
    cursor: painted.length,
    picture: painted.reduce(paint, blankPicture()),
    reconnecting: false,
  });
}

/** Someone who has stepped back stays where they are. */
export function appendEvents(events: RunEvent[]): void {
  const { trace, cursor } = useRun.getState();
  const following = cursor === trace.events.length;
  events.reduce(record, trace);
  moveCursor(following ? trace.events.length : cursor);
}

export function moveCursor(to: number): void {
  const { trace, cursor, picture } = useRun.getState();
  const [from, start] = to >= cursor ? [cursor, picture] : [0, blankPicture()];
  useRun.setState({ cursor: to, picture: trace.events.slice(from, to).reduce(paint, start) });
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
