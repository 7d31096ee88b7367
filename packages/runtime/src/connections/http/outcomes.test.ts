import { describe, expect, test } from 'vitest';
import { callOnce, endsOf, withCore } from '../../testing/configured.ts';
import { callOf, line, oneCall, toolOf } from '../../testing/graphs.ts';
import { backend, json } from '../../testing/http.ts';

const WRITE = { effect: 'write', operation: 'pay' };

async function core(handler, rest = {}) {
  const server = await backend(handler);
  return { ...server, runtime: withCore({ type: 'http', baseUrl: server.url, allow: ['pay'], ...rest }) };
}

const bytes = (body, type) => (response) => response.writeHead(200, type ? { 'Content-Type': type } : {}).end(body);

describe('statuses', () => {
  test.each([302, 408, 499])('a payment that is answered by %i ends its run unknown', async (status) => {
    const { runtime, received } = await core(json({}, status, { Location: '/receipt' }));
    const pay = toolOf('irreversible', { operation: 'pay', approvalWaivedWhen: 'true', retry: { attempts: 3 } });
    const run = await (await runtime.load(oneCall(pay))).run();
    expect([run.status, received.length]).toEqual(['unknown', 1]);
  });
});

describe('a connection that fails', () => {
  test.each([
    ['is reset', (response) => response.socket.resetAndDestroy()],
    ['does not speak HTTP', (response) => response.socket.end('PAID\r\n')],
    ['ends inside the headers', (response) => response.socket.end('HTTP/1.1 400 Bad Request\r\nContent-')],
    ['ends inside the body', (response) => response.socket.end('HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n{}')],
    [
      'has a body that does not unpack',
      (response) => response.setHeader('Content-Encoding', 'gzip').end('{"a":12345}'),
    ],
  ])('leaves a write in doubt if it %s, also when it was used before', async (_name, fault) => {
    const { runtime, received } = await core((response, request) =>
      (request.url === '/pay' ? fault : json({}))(response, request),
    );
    await callOnce(runtime);
    expect(await callOnce(runtime, { ...WRITE, retry: { attempts: 3 } })).toMatchObject({ port: 'unknown' });
    expect(received).toHaveLength(2);
  });

  test('did nothing if TLS could not be set up', async () => {
    const { url, received } = await backend(json({}));
    const runtime = withCore({ type: 'http', baseUrl: url.replace('http', 'https'), allow: ['pay'] });
    expect([(await callOnce(runtime, WRITE)).port, received]).toEqual(['error', []]);
  });
});

describe('a web page', () => {
  const PAGE = '<!DOCTYPE html>\n<html><body>Please sign in</body></html>';

  test.each([
    ['text/html; charset=utf-8', PAGE],
    ['TEXT/HTML', 'Back <b>soon</b>'],
    ['application/xhtml+xml', '<?xml version="1.0"?><html/>'],
    ['application/json', PAGE],
    ['text/plain', `\uFEFF\n<!-- gateway -->${PAGE}`],
    [undefined, PAGE],
    ['text/plain', '<body><h1>Blocked</h1></body>'],
  ])('sent as %s is no result', async (type, body) => {
    const { runtime } = await core(bytes(body, type));
    const message = expect.stringContaining('a web page');
    expect(await callOnce(runtime, WRITE)).toMatchObject({ port: 'unknown', attempts: [{ message }] });
    expect(await callOnce(runtime)).toMatchObject({ port: 'error', message });
  });

  test.each([
    ['text/html', '{"id":"<b>7</b>"}', { id: '<b>7</b>' }],
    ['text/html', 'OK', { text: 'OK' }],
    ['application/xml', '<Message><Body>Hi</Body></Message>', { text: '<Message><Body>Hi</Body></Message>' }],
    ['application/xml', '<receipt id="7"/>', { text: '<receipt id="7"/>' }],
  ])('is not what %s with the body %s is', async (type, body, result) => {
    expect(await callOnce((await core(bytes(body, type))).runtime, WRITE)).toMatchObject({ port: 'ok', result });
  });

  test('can be read by a connection that asks for pages, and still confirms no write', async () => {
    const { runtime } = await core(bytes(PAGE, 'text/html'), { headers: { Accept: 'text/html' } });
    expect(await callOnce(runtime)).toMatchObject({ port: 'ok', result: { text: PAGE } });
    const tools = { pay: toolOf('write', { verify: { tool: 'find', args: {} } }), find: toolOf('read') };
    const run = await (await runtime.load(line([callOf('pay')], { tools }))).run();
    expect(await endsOf(runtime, run)).toMatchObject([
      { port: 'unknown', attempts: [{ port: 'unknown' }, { port: 'error', verify: true }] },
    ]);
  });
});

describe('a 2xx that confirms nothing', () => {
  test('is a problem document', async () => {
    const { runtime } = await core(bytes('{"title":"Declined"}', 'application/problem+json; charset=utf-8'));
    expect(await callOnce(runtime, WRITE)).toMatchObject({ port: 'unknown' });
    expect(await callOnce(runtime)).toMatchObject({ port: 'error', message: expect.stringContaining('Declined') });
  });

  test.each([303, 307])('is plain text after a %i, though a read may have that', async (status) => {
    const { runtime } = await core((response, request) =>
      request.url === '/maintenance'
        ? bytes('Back soon', 'text/plain')(response)
        : json({}, status, { Location: '/maintenance' })(response, request),
    );
    expect(await callOnce(runtime, WRITE)).toMatchObject({ port: 'unknown' });
    expect(await callOnce(runtime)).toMatchObject({ port: 'ok', result: { text: 'Back soon' } });
  });
});

describe('the text of a reply', () => {
  const latin = (text) => Buffer.from(text, 'latin1');
  const utf16 = (text) => Buffer.from(text, 'utf16le');

  test.each([
    ['application/json', Buffer.from('"Jörg ₹"'), 'Jörg ₹'],
    ['application/json', Buffer.from('\uFEFF"Jörg"'), 'Jörg'],
    ['application/octet-stream', Buffer.from('"Jörg"'), 'Jörg'],
    ['application/json; charset=ISO-8859-1', latin('"Jörg"'), 'Jörg'],
    ['application/json;Charset="iso-8859-15"', latin('"Muñoz \xa4"'), 'Muñoz €'],
    ['application/json; charset=windows-1252', latin('"\x80 \x93"'), '€ “'],
    ['application/json; charset=Shift_JIS', latin('"\x93\x8c\x8b\x9e"'), '東京'],
    ['application/json; charset=iso-8859-1', Buffer.from('\uFEFF"Jörg"'), 'Jörg'],
    ['application/json; charset=utf-16le', utf16('"Jörg"'), 'Jörg'],
    ['application/json; charset=utf-16', utf16('\uFEFF"Jörg"').swap16(), 'Jörg'],
    ['text/plain; charset=iso-8859-2', latin('\xa3\xf3d\xbc'), { text: 'Łódź' }],
  ])('in %s is read as it was written', async (type, body, result) => {
    expect(await callOnce((await core(bytes(body, type))).runtime)).toMatchObject({ port: 'ok', result });
  });

  test.each([
    ['application/json', latin('"Jörg"'), 'not valid text in the charset "utf-8"'],
    ['text/plain', Buffer.from('₹').subarray(0, 2), 'not valid text'],
    ['text/plain; charset=us-ascii', Buffer.from('Jörg'), 'not valid text'],
    ['application/json; charset=klingon', Buffer.from('{}'), 'unknown charset "klingon"'],
    ['application/pdf', Buffer.from('%PDF-1.7\n'.repeat(20_000)), 'is binary (application/pdf, 180000 bytes)'],
    ['text/plain; charset=latin1', Buffer.from([80, 75, 3, 4, 0]), 'is binary'],
    [undefined, Buffer.alloc(100), 'is binary'],
  ])('in %s that cannot be read is a short error, and leaves a write in doubt', async (type, body, cause) => {
    const { runtime } = await core(bytes(body, type));
    const { port, message } = await callOnce(runtime);
    expect([port, message]).toEqual(['error', expect.stringContaining(cause)]);
    expect(message.length).toBeLessThan(100);
    expect(await callOnce(runtime, WRITE)).toMatchObject({ port: 'unknown' });
  });

  test('to a failure is decoded too, and left out if it cannot be', async () => {
    const refusal = (type) => (response) => response.writeHead(422, { 'Content-Type': type }).end(latin('Jörg?'));
    const endOf = async (type) => callOnce((await core(refusal(type))).runtime, WRITE);
    expect(await endOf('text/plain; charset=latin1')).toMatchObject({ message: expect.stringContaining('Jörg?') });
    expect(await endOf('text/plain')).toMatchObject({
      port: 'refused',
      message: expect.stringMatching(/422[ \w]+\.$/),
    });
  });
});
