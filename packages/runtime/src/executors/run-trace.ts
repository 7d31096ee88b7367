import type { UntimedInput } from '@interlock/engine';
import type { RunEvent, Status } from '@interlock/shared';
import type { Context, ContextAPI, Span, TraceAPI, Tracer } from '@opentelemetry/api';
import type { RunLabels } from '../runs/notice.ts';
import type { TraceRoot } from '../stores/store.ts';
import type { Task } from './perform.ts';
import { CLIENT, describeReply, describeTask, FAILED } from './span-attributes.ts';

/** The module `@opentelemetry/api`. The user passes it in, so it is loaded only by those who want tracing. */
export interface OpenTelemetry {
  trace: Pick<TraceAPI, 'getTracer' | 'getSpanContext' | 'setSpan' | 'setSpanContext'>;
  context: Pick<ContextAPI, 'active' | 'with'>;
}

const FAILURES: Status[] = ['failed', 'unknown', 'blocked'];

/**
 * Holds the spans of one period in which a run is active: from when it starts or resumes until it is suspended or ends.
 * No span stays open while a run is suspended, which may outlast the process. Later periods are children of the first.
 */
export class RunTrace {
  readonly #api: OpenTelemetry;
  readonly #tracer: Tracer;
  /** The tracing context of the code that started or resumed the run. */
  readonly #caller: Context;
  /** For each scope, the node that it is at. */
  readonly #nodes = new Map<string, { node: string; span: Span }>();
  /** For each scope, the span of the node that opened it. */
  readonly #openers = new Map<string, Span | undefined>();
  readonly #tasks = new Set<Span>();
  #run?: Span;
  #runId?: string;

  constructor(api: OpenTelemetry) {
    this.#api = api;
    this.#tracer = api.trace.getTracer('interlock');
    this.#caller = api.context.active();
  }

  /** Opens the run's span. `isRequested` means that a caller resumed the run, and links the span to that caller's. */
  begin({ id, graphId, revision, mode }: RunLabels, name: string, root?: TraceRoot, isRequested = false): TraceRoot {
    const { trace } = this.#api;
    const requester = isRequested && root && trace.getSpanContext(this.#caller);
    const attributes = {
      'interlock.run.id': id,
      'interlock.run.mode': mode,
      'interlock.graph.id': graphId,
      'interlock.graph.revision': revision,
    };
    this.#runId = id;
    this.#run ??= this.#tracer.startSpan(
      `run ${name}`,
      { attributes, links: requester ? [{ context: requester }] : [], startTime: new Date() },
      root ? trace.setSpanContext(this.#caller, { ...root, isRemote: true }) : this.#caller,
    );
    const { traceId, spanId, traceFlags } = this.#run.spanContext();
    return { traceId, spanId, traceFlags };
  }

  /** Updates the spans from events, which must already be stored. */
  record(events: RunEvent[]): void {
    for (const event of events) {
      if (event.type === 'run.ended') {
        if (event.cause) this.#run?.setAttribute('interlock.run.cause', event.cause);
        this.end(event.status, event.at);
      }
      if (!('node' in event)) continue;
      const { node, scope = '', at } = event;
      if (event.type === 'scope.started') this.#openers.set(scope, this.#nodes.get(event.parent ?? '')?.span);
      else if (event.type === 'node.entered') this.#enter(scope, node, at);
      else if (event.type === 'interrupt.closed') this.#spanAt(scope, node, at);
      else if (event.type === 'call.started' && event.repeat)
        this.#spanAt(scope, node, at).setAttribute('interlock.repeat', true);
      else if (event.type === 'node.left') {
        this.#nodes.get(scope)?.span.setAttribute('interlock.port', event.port);
        this.#leave(scope, at);
      } else if (event.type === 'scope.ended') {
        this.#leave(scope, at);
        this.#openers.delete(scope);
      }
    }
  }

  /** Performs a task inside a span, so that any spans that the tool creates are nested in it. */
  async around(task: Task, perform: () => Promise<UntimedInput>): Promise<UntimedInput> {
    const parent = this.#under(this.#spanAt(task.scope, task.node, Date.now()));
    const described = describeTask(task);
    if (!described) return perform();
    const attributes = { ...described.attributes, 'interlock.run.id': this.#runId };
    const span = this.#tracer.startSpan(described.name, { kind: CLIENT, attributes, startTime: new Date() }, parent);
    this.#tasks.add(span);
    const reply = await this.#api.context.with(this.#under(span), perform);
    if (!this.#tasks.delete(span)) return reply;
    const outcome = describeReply(reply);
    span.setAttributes(outcome.attributes);
    if (outcome.failed) span.setStatus(FAILED);
    span.end(new Date());
    return reply;
  }

  /** Ends every open span, because the run has ended or its executor is releasing it. */
  end(status: Status = 'running', at = Date.now()): void {
    for (const span of this.#tasks) span.setAttribute('interlock.port', 'abandoned').end(new Date(at));
    this.#tasks.clear();
    for (const scope of this.#nodes.keys()) this.#leave(scope, at);
    this.#run?.setAttribute('interlock.run.status', status);
    if (FAILURES.includes(status)) this.#run?.setStatus(FAILED);
    this.#run?.end(new Date(at));
    this.#run = undefined;
  }

  /** Returns a node's span. A node that was entered before the run was suspended gets a second one. */
  #spanAt(scope: string, node: string, at: number): Span {
    const open = this.#nodes.get(scope);
    return open?.node === node ? open.span : this.#enter(scope, node, at);
  }

  #enter(scope: string, node: string, at: number): Span {
    this.#leave(scope, at);
    const attributes = { 'interlock.run.id': this.#runId, 'interlock.node': node, 'interlock.scope': scope };
    const parent = this.#under(this.#openers.get(scope) ?? this.#run);
    const span = this.#tracer.startSpan(`node ${node}`, { attributes, startTime: new Date(at) }, parent);
    this.#nodes.set(scope, { node, span });
    return span;
  }

  #leave(scope: string, at: number): void {
    this.#nodes.get(scope)?.span.end(new Date(at));
    this.#nodes.delete(scope);
  }

  #under(span: Span | undefined): Context {
    return span ? this.#api.trace.setSpan(this.#caller, span) : this.#caller;
  }
}
