// Three routes over the graph. A real service also checks who is calling, and who may approve.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { runtime, store, transfer } from './transfers.js';

/** The `code` of a RuntimeError → its HTTP status. */
const STATUS = { 'not-found': 404, 'not-open': 409, 'invalid-input': 422, 'invalid-answer': 422, 'key-reused': 422 };

/**
 * @param {import('node:http').IncomingMessage} request
 * @returns {Promise<import('interlock').RunView | undefined>}
 */
async function route(request) {
  const [, resource, runId, interruptId] = request.url.split('/');
  if (resource !== 'transfers') return undefined;
  if (request.method === 'GET' && runId) return runtime.get(runId);
  // Another site's page can post a form here, but not JSON.
  if (request.method !== 'POST' || !request.headers['content-type']?.startsWith('application/json')) return undefined;
  const body = await json(request);
  if (runId) return runtime.answer(runId, interruptId ?? '', body);
  return transfer.run(body, { idempotencyKey: request.headers['idempotency-key'] });
}

const server = createServer(async (request, response) => {
  const [status, body] = await route(request).then(
    (run) => (run ? [200, run] : [404, { error: 'There is no such transfer or route. Bodies are application/json.' }]),
    (error) => [error instanceof SyntaxError ? 400 : (STATUS[error.code] ?? 500), { error: error.message }],
  );
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
});

server.listen(Number(process.env.PORT ?? 4200), '127.0.0.1', () => {
  console.log(`Listening on http://127.0.0.1:${server.address().port}`);
});

process.once('SIGTERM', async () => {
  server.close();
  await runtime.close();
  await store.close();
});
