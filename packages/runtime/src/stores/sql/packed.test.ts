import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pack, unpack } from './packed.ts';

it('reads events as they were first packed', () => {
  expect(unpack(Buffer.from('eLtwb+Exi0ZVbURAOcRJtbEA2KMRhw==', 'base64'))).toEqual([
    { seq: 1, at: 2, type: 'node.entered', node: 'start' },
  ]);
});

it('reads events whose stamps were left out', () => {
  expect(unpack(Buffer.from('WKRwb+Exi4aqNoeoNkLNT7U6jGh8qHJLiHJjNOWxAKhoF6c=', 'base64'))).toEqual([
    { seq: 7, at: 2, type: 'said' },
    { seq: 8, at: 2, type: 'said' },
    { seq: 9, at: 3, type: 'said' },
  ]);
});

it("gives back any events, even where a user's values look like stamps", () => {
  const count = fc.constantFrom(0, 1, 2, 3, 1.5, 2 ** 53, 2 ** 53 + 2);
  const stamped = (value) => fc.tuple(count, count, value).map(([seq, at, result]) => ({ seq, at, result }));
  const text = fc.constantFrom('\u0001', '{"seq":1,"at":1,', '$&');
  const property = fc.property(fc.array(stamped(fc.oneof(text, stamped(text)))), (events) => {
    expect(unpack(pack(JSON.stringify(events)))).toEqual(events);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
