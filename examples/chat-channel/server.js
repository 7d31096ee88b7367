// Carries messages between an SMS provider and Interlock's chat route. The settings are in README.md.
import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { messageOf, textOf } from './sms.js';

const { INTERLOCK_URL = 'http://127.0.0.1:4100', INTERLOCK_KEY, PORT = '4300' } = process.env;
const { GRAPH_ID, WEBHOOK_SECRET, SMS_TOKEN, SMS_SEND_URL } = process.env;
if (!GRAPH_ID || !WEBHOOK_SECRET || !SMS_TOKEN || !SMS_SEND_URL) {
  throw new Error('Set GRAPH_ID, WEBHOOK_SECRET, SMS_TOKEN and SMS_SEND_URL.');
}
const LARGEST_BODY = 100_000;

/** @type {(path: string, body?: object) => Promise<Response>} */
const interlock = (path, body) =>
  fetch(`${INTERLOCK_URL}/api${path}`, {
    method: body ? 'POST' : 'GET',
    headers: INTERLOCK_KEY ? { Authorization: `Bearer ${INTERLOCK_KEY}` } : {},
    body: body && JSON.stringify(body),
  });

/** @type {(phone: string, message: import('interlock').ChatMessage) => Promise<import('interlock').ChatReply>} */
async function chat(phone, message) {
  const response = await interlock(`/graphs/${GRAPH_ID}/conversations/${encodeURIComponent(phone)}/messages`, message);
  if (!response.ok) throw new Error((await response.json()).detail);
  return response.json();
}

/** @type {(given: string | undefined, wanted: string) => boolean} */
function isSame(given, wanted) {
  const [one, other] = [given ?? '', wanted].map((value) => createHash('sha256').update(value).digest());
  return timingSafeEqual(one, other);
}

/** @typedef {(headers: Record<string, string>, body: string) => Promise<[status: number, body?: string]>} Route */

/** @type {Route} The provider posts a user's SMS, and sends the user what this answers. */
async function takeSms(headers, body) {
  // The number is all that says who the user is, so only the provider may give it.
  if (!isSame(headers.authorization, `Bearer ${SMS_TOKEN}`)) return [401];
  const form = new URLSearchParams(body);
  const phone = form.get('From');
  return phone && form.get('MessageSid') ? [200, textOf(await chat(phone, messageOf(form)))] : [400];
}

/** @type {Route} Interlock says that a run has moved on by itself, as after a reviewer's answer. */
async function takeWebhook(headers, body) {
  const { 'webhook-id': id, 'webhook-timestamp': sentAt, 'webhook-signature': signature } = headers;
  const key = Buffer.from(WEBHOOK_SECRET.replace('whsec_', ''), 'base64');
  const wanted = createHmac('sha256', key).update(`${id}.${sentAt}.${body}`).digest('base64');
  if (!isSame(signature, `v1,${wanted}`) || Math.abs(Date.now() / 1000 - Number(sentAt)) > 300) return [401];

  const { graphId, runId } = JSON.parse(body).data;
  const found = graphId === GRAPH_ID && (await interlock(`/runs/${runId}/conversation`));
  if (!found || found.status === 404) return [204];
  if (!found.ok) return [502];
  const { conversation: phone } = await found.json();
  // The id is the same when the webhook is tried again, and so then is what was said.
  const reply = await chat(phone, { id });
  if (reply.said.length === 0) return [204];
  const sent = await fetch(SMS_SEND_URL, {
    method: 'POST',
    headers: { Authorization: `Bearer ${SMS_TOKEN}` },
    body: new URLSearchParams({ To: phone, Body: textOf(reply) }),
  });
  return [sent.ok ? 204 : 502];
}

const ROUTES = new Map([
  ['POST /sms', takeSms],
  ['POST /webhook', takeWebhook],
]);

/** @type {(request: import('node:http').IncomingMessage) => ReturnType<Route>} */
async function answer(request) {
  const route = ROUTES.get(`${request.method} ${request.url}`);
  if (!route) return [404];
  if (!(Number(request.headers['content-length']) <= LARGEST_BODY)) return [413];
  return route(request.headers, await text(request));
}

const server = createServer(async (request, response) => {
  // Both senders try again after a 502, and a repeat is not applied twice.
  const [status, body] = await answer(request).catch((error) => {
    console.error(error.message);
    return [502];
  });
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(body);
});
server.listen(Number(PORT), '127.0.0.1', () => console.log(`Listening on http://127.0.0.1:${server.address().port}`));
