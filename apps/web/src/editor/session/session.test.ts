import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest';
import transfer from '../../../../../fixtures/graphs/transfer.json' with { type: 'json' };
import { useAccount } from '../../common/account/account.ts';
import { addDefinition } from '../../document/definitions.ts';
import { removeNodes } from '../../document/nodes.ts';

const stored = Object.create({
  getItem: (key) => stored[key] ?? null,
  setItem: (key, value) => Object.assign(stored, { [key]: value }),
  removeItem: (key) => delete stored[key],
});
/** The graphs that were sent to the server, each as its id and its name. */
let saves = [];

vi.stubGlobal('localStorage', stored);
vi.stubGlobal('window', { localStorage: stored, innerHeight: 900, matchMedia: () => ({}) });
vi.stubGlobal('fetch', async (url, { method, body }) => {
  if (method !== 'PUT') return new Promise(() => {});
  const { document } = JSON.parse(body);
  const id = url.split('/').at(-1);
  saves.push([id, document.name]);
  return Response.json({ id, revision: 2, document, name: document.name, createdAt: 0, updatedAt: 0 });
});
const { createSession } = await import('./session.ts');

let sessions = [];

function open(id, document = transfer) {
  sessions.push(createSession({ id, revision: 1, document }));
  return sessions.at(-1);
}

const rename = (name) => (graph) => ({ ...graph, name });

beforeEach(() => {
  [saves, sessions] = [[], []];
  useAccount.setState({ caller: { kind: 'local', id: 'local', name: '', roles: ['view', 'edit'] } });
});
afterEach(async () => {
  vi.useRealTimers();
  await Promise.all(sessions.map((session) => session.dispose()));
});
afterAll(() => {
  useAccount.setState({ caller: undefined });
  vi.unstubAllGlobals();
});

test('two open graphs share no edits, selection, diagnostics or saving', async () => {
  const [a, b] = [open('a'), open('b')];
  a.view.selectNodes(['route']);
  a.document.edit((graph) => removeNodes(graph, ['route']));
  expect(a.analysis.state.plan).toBeUndefined();
  expect(b.analysis.state.plan).toBeDefined();
  expect(b.view.state.selection.nodes).toEqual([]);
  expect(b.document.undo()).toBe(false);
  await Promise.all([a.saving.flush(), b.saving.flush()]);
  expect(saves).toEqual([['a', transfer.name]]);
});

test('typing is one undo step, which holds only the change', () => {
  const { document } = open('a');
  for (const name of ['P', 'Pa', 'Pay']) document.edit(rename(name), { coalesce: 'name' });
  expect(document.state.undoSteps).toMatchObject([{ changes: [{ id: 'name' }] }]);
  document.undo();
  expect(document.root).toEqual(transfer);
  document.redo();
  expect(document.root.name).toBe('Pay');
});

test('undo shows the subgraph in which the edit was made, and leaves one that it removes', () => {
  const { document, view } = open('a');
  document.edit((graph) => addDefinition(graph, 'subgraph', 'inner'));
  view.enterPath(['inner']);
  document.edit(rename('Refund'));
  view.enterPath([]);
  document.undo();
  expect(view.state.path).toEqual(['inner']);
  document.undo();
  expect(view.state.path).toEqual([]);
  expect(document.root).toEqual(transfer);
});

test('taking the server’s version saves nothing, and undo brings back this tab’s', async () => {
  const { document, saving } = open('a');
  document.edit(rename('Mine'));
  saving.takeTheirs({ revision: 5, document: rename('Theirs')(transfer) });
  await saving.flush();
  expect(saves).toEqual([]);
  document.undo();
  await saving.flush();
  expect(saves).toEqual([['a', 'Mine']]);
});

test('a session saves when it is closed, and ignores later edits', async () => {
  const session = open('a');
  session.document.edit(rename('Last'));
  await session.dispose();
  session.document.edit(rename('Too late'));
  expect(saves).toEqual([['a', 'Last']]);
  expect(session.document.root.name).toBe('Last');
});

test('a closed session starts no timer, however late it is asked to', async () => {
  vi.useFakeTimers();
  const session = open('a');
  session.playback.play();
  await session.dispose();
  expect(vi.getTimerCount()).toBe(0);
  session.playback.play();
  session.comparison.compareWith(1);
  expect(vi.getTimerCount()).toBe(0);
});

test('what was typed for a run is still there when the same graph is opened again', async () => {
  const session = open('a');
  session.view.setRunInput({ amount: 25 });
  await session.dispose();
  expect(open('b').view.state.runInput).toEqual({});
  expect(open('a').view.state.runInput).toEqual({ amount: 25 });
});
