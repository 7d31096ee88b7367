import type { UntimedInput } from '@interlock/engine';
import type { RunEvent, Status } from '@interlock/shared';
import type { Context, ContextAPI, Span, TraceAPI, Tracer } from '@opentelemetry/api';
import type { RunLabels } from '../runs/notice.ts';
import type { TraceRoot } from '../stores/store.ts';
import type { Task } from './perform.ts';
import { CLIENT, describeReply, describeTask, FAILED } from './span-attributes.ts';

/** The module `@opentelemetry/api`. Whoever wants spans gives it, so it is never loaded for anyone else. */
export interface OpenTelemetry {
  trace: Pick<TraceAPI, 'getTracer' | 'getSpanContext' | 'setSpan' | 'setSpanContext'>;
  context: Pick<ContextAPI, 'active' | 'with'>;
}

const FAILURES: Status[] = ['failed', 'unknown', 'blocked'];

/**
 * The spans of one stretch of a run: from its start, an answer, a deadline or a restart until it waits or ends.
 * No span stays open while a run waits, since that may outlast the process. Later stretches are children of the first.
 */
export class RunTrace {
  readonly #api: OpenTelemetry;
  readonly #tracer: Tracer;
  /** That of whoever set the run going. */
  readonly #caller: Context;
  /** Scope → the node that it stands at. */
  readonly #nodes = new Map<string, { node: string; span: Span }>();
  /** Scope → the span of the node that opened it. */
  readonly #openers = new Map<string, Span | undefined>();
  readonly #tasks = new Set<Span>();
  #run?: Span;
  #runId?: string;

  constructor(api: OpenTelemetry) {
    this.#api = api;
    this.#tracer = api.trace.getTracer('interlock');
    this.#caller = api.context.active();
  }

  /** With `isRequested`, a request has brought the run back, and its span is linked to. */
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

  /** Takes events that have been stored. */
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

  /** Does one attempt of a call, or one request to a model, inside its span: what a tool itself traces nests there. */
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

  /** The run has ended, or its driver lets go of it. */
  end(status: Status = 'running', at = Date.now()): void {
    for (const span of this.#tasks) span.setAttribute('interlock.port', 'abandoned').end(new Date(at));
    this.#tasks.clear();
    for (const scope of this.#nodes.keys()) this.#leave(scope, at);
    this.#run?.setAttribute('interlock.run.status', status);
    if (FAILURES.includes(status)) this.#run?.setStatus(FAILED);
    this.#run?.end(new Date(at));
    this.#run = undefined;
  }

  /** A node that was entered in an earlier stretch gets a further span in this one. */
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
