import { receiver, SHOP } from '@interlock/test-support/callers';
import { pino } from 'pino';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { testServer } from '../../testing/server.ts';
import { startTelemetry } from './telemetry.ts';

afterEach(() => vi.unstubAllEnvs());
const setEnv = (values) => {
  for (const [name, value] of Object.entries(values)) vi.stubEnv(`OTEL_${name}`, value);
};
const [TRACE, PARENT] = ['4bf92f3577b34da6a3ce929d0e0e4736', '00f067aa0ba902b7'];

describe("the server's spans", () => {
  it("reach a collector, under the caller's traceparent, with no value of the run", async () => {
    const { url, posted } = await receiver();
    setEnv({
      EXPORTER_OTLP_ENDPOINT: url,
      EXPORTER_OTLP_PROTOCOL: 'http/json',
      EXPORTER_OTLP_HEADERS: 'x-team=payments',
      SERVICE_NAME: 'desk',
    });
    const { api, server } = await testServer();
    const input = { message: 'Send ₹500 to Priya' };
    const traceparent = `00-${TRACE}-${PARENT}-01`;
    const { body } = await api.send(`POST /graphs/${await api.save()}/runs`, { input }, { traceparent });
    await api.until(body.id, 'succeeded');
    await server.close();

    expect(posted[0]).toMatchObject({ path: '/v1/traces', headers: { 'x-team': 'payments' } });
    const resources = posted.flatMap((post) => JSON.parse(post.body).resourceSpans);
    expect(resources[0].resource.attributes).toContainEqual({ key: 'service.name', value: { stringValue: 'desk' } });
    const spans = resources.flatMap(({ scopeSpans }) => scopeSpans.flatMap((scope) => scope.spans));
    const lineage = (span) => {
      const parent = spans.find(({ spanId }) => spanId === span.parentSpanId);
      return [span.name, ...(parent ? lineage(parent) : [span.parentSpanId])];
    };
    const payment = spans.find(({ name }) => name === 'execute_tool execute_transfer');
    expect(payment.traceId).toBe(TRACE);
    expect(lineage(payment).slice(1)).toEqual([
      expect.stringMatching(/^node /),
      'run Funds transfer',
      'POST /api/graphs/:id/runs',
      PARENT,
    ]);
    expect(JSON.stringify(resources)).not.toMatch(/priya|₹/i);
  });

  it('go as protobuf unless told otherwise', async () => {
    const { url, posted } = await receiver();
    setEnv({ EXPORTER_OTLP_TRACES_ENDPOINT: `${url}/spans` });
    const { api, server } = await testServer();
    await api.send('GET /runs');
    await server.close();
    expect(posted).toMatchObject([{ path: '/spans', headers: { 'content-type': 'application/x-protobuf' } }]);
    expect(posted[0].body.includes('GET /api/runs')).toBe(true);
  });

  it.each([
    { EXPORTER_OTLP_ENDPOINT: '' },
    { SDK_DISABLED: 'TRUE' },
    { TRACES_EXPORTER: 'none' },
    { EXPORTER_OTLP_PROTOCOL: 'grpc' },
  ])('are off with %j', async (values) => {
    setEnv({ EXPORTER_OTLP_ENDPOINT: (await receiver()).url, ...values });
    expect(await startTelemetry(pino({ level: 'silent' }))).toBeUndefined();
  });
});

describe('the log', () => {
  it("has a run's requests and events by its id, and nothing that was typed", async () => {
    const lines = [];
    const { api } = await testServer({ logger: pino({}, { write: (line) => lines.push(JSON.parse(line)) }) });
    const { body: run } = await api.send(`POST /graphs/${await api.save(SHOP)}/runs`, { input: { message: 'Psst' } });
    await api.answer(run, { port: 'rejected', message: 'Psst' });
    expect(lines.filter(({ runId }) => runId === run.id)).toMatchObject([
      { msg: 'run.started' },
      { msg: 'interrupt.opened', node: 'listen' },
      { msg: 'request', status: 202, callerId: 'local' },
      { msg: 'interrupt.closed', port: 'rejected' },
      { msg: 'run.ended', status: 'refused' },
      { msg: 'request', status: 200 },
    ]);
    expect(JSON.stringify(lines)).not.toContain('Psst');
  });
});
