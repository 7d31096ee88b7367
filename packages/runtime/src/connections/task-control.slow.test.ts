import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { describe, expect, it, onTestFinished } from 'vitest';
import { parseConfig } from '../config/config.ts';
import { oneCall, toolOf } from '../testing/graphs.ts';
import { testRuntime } from '../testing/runtimes.ts';

const TIMEOUT_MS = 1000;

/** On a thread of its own, so that it can answer while this one is blocked. It answers once `signal` is set, and then clears that. */
const BACKEND = `
  const { parentPort, workerData: signal } = require('node:worker_threads');
  const server = require('node:http').createServer((request, response) => {
    parentPort.postMessage('reached');
    Atomics.wait(signal, 0, 0);
    response.writeHead(200, { 'Content-Type': 'application/json', 'Content-Encoding': 'gzip' });
    response.end(require('node:zlib').gzipSync('{}'), () => {
      Atomics.store(signal, 0, 0);
      Atomics.notify(signal, 0);
    });
  });
  server.listen(0, '127.0.0.1', () => parentPort.postMessage(server.address().port));`;

/** Blocks this thread until the reply has been written, and the attempt's timer is well overdue. */
function blockWhileAnswered(signal) {
  Atomics.store(signal, 0, 1);
  Atomics.notify(signal, 0);
  Atomics.wait(signal, 0, 1);
  Atomics.wait(signal, 0, 0, 2 * TIMEOUT_MS);
}

describe('a reply that came while the event loop was blocked wins over its overdue timer', () => {
  it.each(['connection', 'function'])('for a %s', async (way) => {
    const signal = new Int32Array(new SharedArrayBuffer(4));
    const thread = new Worker(BACKEND, { eval: true, workerData: signal });
    onTestFinished(() => thread.terminate());
    const baseUrl = `http://127.0.0.1:${(await once(thread, 'message'))[0]}`;
    const runtime = testRuntime({
      config: parseConfig({ connections: { core: { type: 'http', baseUrl, allow: ['act'] } } }),
      tools: way === 'function' ? { act: async () => (await fetch(baseUrl)).json() } : {},
    });
    const reached = once(thread, 'message');
    const running = (await runtime.load(oneCall(toolOf('write', { timeoutMs: TIMEOUT_MS })))).run();
    await reached;
    // From here the event loop comes to its timers before it reads a socket.
    setImmediate(blockWhileAnswered, signal);
    expect((await running).status).toBe('succeeded');
  });
});
