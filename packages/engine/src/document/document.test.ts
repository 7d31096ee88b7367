import { describe, expect, test } from 'vitest';
import { errorsOf, fixture, fixtureText, graph, planOf } from '../../test/graphs.ts';
import { compile, exportJson, exportMermaid, fingerprint, parseJson, readDraft } from '../index.ts';

const minimal = (more = {}) => graph({}, 'start.next>done', more);
const messagesOf = (document) => errorsOf(document).map(({ message }) => message);

function reversedKeys(value) {
  if (Array.isArray(value)) return value.map(reversedKeys);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value)
      .reverse()
      .map(([key, member]) => [key, reversedKeys(member)]),
  );
}

describe('parseJson', () => {
  test('a BOM and CRLF change nothing', () => {
    expect(parseJson(`\uFEFF${fixtureText('transfer.json').replaceAll('\n', '\r\n')}`).value).toEqual(
      fixture('transfer.json'),
    );
  });

  test.each([
    ['{\r\n  "a": 1\r\n  "b": 2\r\n}', 'line 3, column 3: a comma is missing'],
    ['{"a": 1,\n}', 'line 2, column 1'],
    ['{"a": “b”}', 'line 1, column 7'],
    ['', 'line 1, column 1'],
    ['{} // mine', 'no comments'],
    ['{"rules": [],\n "rules": []}', '"rules" is given again at line 2, column 2'],
    ['['.repeat(100_000), '64 levels of nesting'],
  ])('says what is wrong with text %#', (text, message) => {
    expect(parseJson(text).diagnostics.map((found) => found.message)).toEqual([expect.stringContaining(message)]);
  });

  test('counts bytes, not characters, against the limit', () => {
    expect(parseJson(`"${'₹'.repeat(4_000_000)}"`).diagnostics[0].message).toContain('10 MB');
  });
});

describe('reading a document', () => {
  const nested = (depth) => (depth === 0 ? 1 : [nested(depth - 1)]);
  const many = Array.from({ length: 5001 }, (_, index) => ({ id: `n${index}`, kind: 'join' }));

  test.each([
    [{ interlock: 2, somethingNew: true }, 'format version 2'],
    [{ nodes: [], connections: {} }, 'not an Interlock graph'],
    [[], 'not an Interlock graph'],
    [minimal({ nodes: many }), '5,000 nodes'],
    [minimal({ 'x-deep': nested(64) }), '64 levels of nesting'],
    [minimal({ description: 'x'.repeat(11_000_000) }), '10 MB'],
    [minimal({ state: JSON.parse('{"__proto__": {}}') }), '"__proto__" is a reserved word'],
    [minimal({ state: { constructor: {} } }), '“constructor”: This is a reserved word'],
    [minimal({ state: { result: {} } }), '“result”: This is a reserved word'],
    [minimal({ state: { n: { type: 'int' } } }), 'must be one of string, integer'],
    [minimal({ state: { n: { type: 'integer', default: 'a' } } }), 'Its default must be a whole number'],
    [minimal({ state: { n: { type: 'integer', merge: 'sum' } } }), 'needs a default'],
    [
      minimal({ state: { n: { $ref: 'https://elsewhere.example/schema' } } }),
      'must point at a part of this same schema',
    ],
    [minimal({ state: { n: { pattern: '(' } } }), 'The field “n”: Its pattern is not a valid regular expression'],
    [minimal({ rule: [] }), 'Did you mean "rules"?'],
    [
      graph({ a: { kind: 'say', txet: 'Hi' } }, 'start.next>a a.next>done'),
      '“A”: "txet" is not a known key. Did you mean "text"?',
    ],
    [graph({ a: { kind: 'agent' } }, 'start.next>a'), 'must be one of start, end'],
    [graph({ a: { kind: 'loop', max: '3' } }, 'start.next>a'), 'must be a number'],
    [
      graph({ a: { kind: 'specialist', instructions: '', tools: [{ tool: 't', bnd: {} }] } }, 'start.next>a'),
      'Did you mean "bind"?',
    ],
  ])('refuses document %# once, by name', (document, message) => {
    expect(messagesOf(document)).toEqual([expect.stringContaining(message)]);
  });

  test('64 levels are within the limit', () => {
    expect(errorsOf(minimal({ 'x-deep': nested(63) }))).toEqual([]);
  });

  test('x- keys are allowed anywhere, kept, and affect nothing', () => {
    const document = fixture('semantics/specialist-pays.json');
    const plain = fingerprint(planOf(document));
    for (const part of [
      document,
      document.nodes[1],
      document.nodes[1].tools[0],
      document.edges[0],
      document.tools.pay,
      document.state.amount,
    ]) {
      part['x-owner'] = 'risk';
    }
    expect(fingerprint(planOf(document))).toBe(plain);
    expect(JSON.parse(exportJson(readDraft(document).document))).toEqual(document);
  });

  test('a half-filled node is a draft, and a wrongly typed one is not', () => {
    const draft = readDraft(graph({ a: { kind: 'tool' } }, 'start.next>a'));
    expect(draft.document.nodes[1]).toEqual({ id: 'a', kind: 'tool', tool: '' });
    expect(draft.diagnostics).toMatchObject([{ code: 'invalid-document', node: 'a', path: ['tool'] }]);
    expect(readDraft(graph({ a: { kind: 'router', cases: 5 } }, 'start.next>a')).document).toBeUndefined();
  });

  test('compiling leaves the document as it was', () => {
    const document = fixture('transfer.json');
    compile(document);
    expect(document).toStrictEqual(fixture('transfer.json'));
  });
});

describe('export', () => {
  test('JSON is the same whatever the order of the keys, and loses nothing', () => {
    const text = exportJson(fixture('transfer.json'));
    expect(exportJson(reversedKeys(fixture('transfer.json')))).toBe(text);
    expect(exportJson(JSON.parse(text))).toBe(text);
    expect(JSON.parse(text)).toEqual(fixture('transfer.json'));
    expect(text).toMatch(/^{\n {2}"interlock": 1,\n {2}"name": /);
  });

  test('in Mermaid a label stays text', () => {
    const text = exportMermaid(
      graph({ end: { kind: 'say', text: '', label: '"] --> x\n<b>`' } }, 'start.next>end end.next>done'),
    );
    expect(text).toContain('  n_end["#34;#93; --#62; x #60;b#62;#96;"]\n');
    expect(text).toContain('  n_start --> n_end\n');
  });
});

describe('fingerprint', () => {
  const after = (change) => {
    const document = fixture('transfer.json');
    change(document);
    return fingerprint(planOf(document));
  };
  const original = after(() => {});

  test('never changes', () => {
    expect(original).toMatchInlineSnapshot(`"fadc10c884c940dc6dd6afe2c3c78451518773148c95ed97da645f5f9c84cd76"`);
    expect(fingerprint(planOf(fixture('semantics/agent-as-tool.json')))).toMatchInlineSnapshot(
      `"c3d50bb7e204ccb6d873e2181336742c5469df30c07a8654755cb8ded620cb6d"`,
    );
  });

  test('ignores what does not affect a run', () => {
    const same = after((document) => {
      Object.assign(document, {
        scenarios: [],
        layout: { start: { x: 1, y: 2 } },
        notes: [],
        limits: { maxSteps: 10000 },
      });
      Object.assign(document.tools.notify, {
        timeoutMs: 10000,
        concurrencySafe: false,
        operation: 'notify',
        requires: [],
      });
      document.nodes[1].label = 'Another';
      document.nodes.reverse();
      document.edges.reverse();
    });
    expect(same).toBe(original);
  });

  test.each([
    (document) => document.rules.pop(),
    (document) => document.nodes.find(({ id }) => id === 'route').cases.reverse(),
    (document) => delete document.tools.notify.input.additionalProperties,
    (document) => Object.assign(document.state.payee_known, { default: false }),
    (document) => Object.assign(document.edges[19], { to: 'execute' }),
  ])('follows change %#', (change) => {
    expect(after(change)).not.toBe(original);
  });
});
