import { expect, test } from 'vitest';
import { callOnce, withCore } from '../testing/configured.ts';
import { backend } from '../testing/http.ts';

const KEY = 'wal/nut+ "é&grove\\1';
const base64 = (text) => Buffer.from(text).toString('base64');
const escaped = (text) => JSON.stringify(text).slice(1, -1);
const asUnicode = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** What a run gets of a backend's reply, on a connection with these headers. */
async function received(body, headers = { 'X-Api-Key': KEY }) {
  const { url } = await backend((response) => response.end(body));
  return (await callOnce(withCore({ type: 'http', baseUrl: url, headers }))).result;
}

test.each([
  ['as it is', KEY],
  ['in JSON', escaped(KEY)],
  ['in JSON inside JSON', escaped(escaped(KEY))],
  ["in PHP's JSON", escaped(KEY).replace('/', '\\/').replace('é', asUnicode)],
  [
    "in .NET's JSON",
    KEY.replace('\\', '\\\\').replace(/[+"é&]/g, (one) => `\\u${asUnicode(one).slice(2).toUpperCase()}`),
  ],
  ['in a URL', encodeURIComponent(KEY)],
  ['in a URL, in lower case', encodeURIComponent(KEY).toLowerCase()],
  ['in a URL that keeps its slashes', encodeURI(KEY)],
  ['in a form', new URLSearchParams({ k: KEY }).toString().slice(2)],
  ['in base64', base64(KEY).replace(/=+$/, '')],
])('a credential that is echoed %s is masked', async (_name, echo) => {
  expect(await received(`Bad key ${echo}.`)).toEqual({ text: 'Bad key ***.' });
});

test('a Basic header that holds a credential is masked, and any other is not', async () => {
  const other = `Basic ${base64('guest:guest')}`;
  expect(await received(`Basic ${base64(`ab:${KEY}`)} or ${other}`)).toEqual({ text: `Basic *** or ${other}` });
});

test.each([
  ['shop:juniper-7', 'shop ***'],
  ['juniper-7:', 'shop ***'],
])('the secret half of the Basic credential %s is masked', async (pair, text) => {
  expect(await received('shop juniper-7', { Authorization: `Basic ${base64(pair)}` })).toEqual({ text });
});

test.each([
  ['48151623', '48151623'],
  ['48151623', '4.8151623e7'],
  ['0048151623', '48151623'],
  ['48151623424815162342', '48151623424815162342'],
])('the credential %s is masked when it comes back as the number %s', async (key, number) => {
  expect(await received(`{"key":${number},"amount":4815}`, { 'X-Api-Key': key })).toEqual({ key: '***', amount: 4815 });
});
