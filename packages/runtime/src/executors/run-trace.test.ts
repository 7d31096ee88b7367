import * as opentelemetry from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base';
import { afterAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { createMemoryStore, createModels, createRuntime } from '../index.ts';
import { modelServer } from '../testing/model-server.ts';

const exporter = new InMemorySpanExporter();
const provider = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
opentelemetry.trace.setGlobalTracerProvider(provider);
opentelemetry.context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
beforeEach(() => exporter.reset());
afterAll(() => {
  opentelemetry.trace.disable();
  opentelemetry.context.disable();
});

const inSpan = (name, work) =>
  provider.getTracer('service').startActiveSpan(name, (span) => work().finally(() => span.end()));

/** Each span as the path of names that leads to it. */
function paths() {
  const spans = exporter.getFinishedSpans();
  const pathOf = (span) => {
    const parent = spans.find((other) => other.spanContext().spanId === span.parentSpanContext?.spanId);
    return parent ? `${pathOf(parent)} > ${span.name}` : span.name;
  };
  return spans.map(pathOf).sort();
}

const text = { type: 'string' };
const graph = (nodes, edges) => ({
  interlock: 1,
  name: 'Desk',
  state: { note: text },
  inputs: ['note'],
  tools: { look: { description: 'Looks.', effect: 'read', connection: 'desk', input: { properties: { note: text } } } },
  nodes: [{ id: 'start', kind: 'start' }, ...nodes, { id: 'done', kind: 'end', outcome: 'succeeded' }],
  edges: edges.split(' ').map((edge) => {
    const [from, port, to] = edge.split(/[.>]/);
    return { from, port, to };
  }),
});
const look = (id) => ({ id, kind: 'tool', tool: 'look', args: { note: 'note' } });

function runtimeWith(options) {
  const runtime = createRuntime({ opentelemetry, tools: { look: () => ({}) }, ...options });
  onTestFinished(() => runtime.close());
  return runtime;
}

describe('the spans of a run', () => {
  it("stay in its caller's trace across a wait and a restart, with a tool's own spans inside", async () => {
    const document = graph(
      [{ id: 'ask', kind: 'interrupt', question: '{{ note }}?' }, look('peek')],
      'start.next>ask ask.approved>peek peek.ok>done',
    );
    const options = { store: createMemoryStore(), tools: { look: (args) => inSpan('query', async () => args) } };
    const first = runtimeWith(options);
    const run = await inSpan('order', async () => (await first.load(document)).run({ note: 'Psst' }));
    await first.close();
    const second = runtimeWith(options);
    await second.load(document);
    await inSpan('click', () => second.answer(run.id, run.interrupts[0].id, { port: 'approved' }));

    const later = 'order > run Desk > run Desk';
    expect(paths()).toEqual([
      'click',
      'order',
      'order > run Desk',
      'order > run Desk > node ask',
      'order > run Desk > node start',
      later,
      `${later} > node ask`,
      `${later} > node done`,
      `${later} > node peek`,
      `${later} > node peek > execute_tool look`,
      `${later} > node peek > execute_tool look > query`,
    ]);
    const spans = exporter.getFinishedSpans();
    const stretches = spans.filter(({ name }) => name === 'run Desk');
    expect(stretches.map(({ attributes }) => attributes['interlock.run.status'])).toEqual(['waiting', 'succeeded']);
    expect(stretches[1].links[0].context).toEqual(spans.find(({ name }) => name === 'click').spanContext());
    expect(JSON.stringify(spans.map(({ attributes, status, events }) => [attributes, status, events]))).not.toContain(
      'Psst',
    );
    expect(run).not.toHaveProperty('trace');
  });

  it('nest branches under their fan-out, and mark a call that failed', async () => {
    const nodes = [
      { id: 'fork', kind: 'fanout', branches: ['a', 'b'] },
      look('one'),
      look('two'),
      { id: 'join', kind: 'join' },
    ];
    const document = graph(nodes, 'start.next>fork fork.a>one fork.b>two one.ok>join two.ok>join join.ok>done');
    const runtime = runtimeWith({ tools: { look: () => Promise.reject(new Error('Psst')) } });
    await (await runtime.load(document)).run({ note: '' });
    expect(paths().filter((path) => path.includes('execute_tool'))).toEqual(
      ['one', 'two'].map((node) => `run Desk > node fork > node ${node} > execute_tool look`),
    );
    const failed = exporter
      .getFinishedSpans()
      .filter(({ status }) => status.code === opentelemetry.SpanStatusCode.ERROR);
    expect(failed.map(({ name }) => name)).toEqual(['execute_tool look', 'execute_tool look', 'run Desk']);
  });

  it('have each request to a model, with its tokens', async () => {
    const { config } = await modelServer([{ calls: [{ tool: 'look' }] }, { answer: { note: 'Done' } }]);
    const clerk = { id: 'clerk', kind: 'specialist', instructions: 'Help.', writes: ['note'], tools: ['look'] };
    const runtime = runtimeWith({ models: createModels({ default: config }) });
    const run = await (await runtime.load(graph([clerk], 'start.next>clerk clerk.succeeded>done'))).run({ note: '' });
    expect(paths().filter((path) => path.includes('clerk >'))).toEqual(
      ['chat default', 'chat default', 'execute_tool look'].map((name) => `run Desk > node clerk > ${name}`),
    );
    const tokens = exporter.getFinishedSpans().map(({ attributes }) => attributes['interlock.tokens'] ?? 0);
    expect(tokens.reduce((sum, count) => sum + count)).toBe(run.usage.tokens);
  });

  it("all end when a caller's budget cuts a call off", async () => {
    const runtime = runtimeWith({ tools: { look: () => new Promise(() => undefined) } });
    const desk = await runtime.load(graph([look('peek')], 'start.next>peek peek.ok>done'));
    await expect(desk.run({ note: '' }, { budget: { ms: 0 } })).rejects.toMatchObject({ code: 'invalid-input' });
    expect((await desk.run({ note: '' }, { budget: { ms: 50 } })).status).toBe('exhausted');
    expect(paths()).toContain('run Desk > node peek > execute_tool look');
  });

  it('are not made unless they are asked for', async () => {
    const runtime = runtimeWith({ opentelemetry: undefined });
    await (await runtime.load(graph([], 'start.next>done'))).run({ note: '' });
    expect(paths()).toEqual([]);
  });
});
