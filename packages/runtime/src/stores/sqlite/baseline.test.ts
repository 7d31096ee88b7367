import { compile, copyJson, createRun, markQueued, step } from '@interlock/engine';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { toolOf } from '../../testing/graphs.ts';
import { Baseline } from './baseline.ts';
import { applyChanges } from './patch.ts';

const wired = (nodes, edges, rest) => ({
  interlock: 1,
  name: 'Test',
  nodes: Object.entries({ start: { kind: 'start' }, ...nodes, done: { kind: 'end', outcome: 'succeeded' } }).map(
    ([id, node]) => ({ id, ...node }),
  ),
  edges: edges
    .split(/\s+/)
    .map((edge) => edge.split(/[.>]/))
    .map(([from, port, to]) => ({ from, port, to })),
  tools: { act: toolOf('read') },
  ...rest,
});
const act = { kind: 'tool', tool: 'act' };
const INTEGER = { type: 'integer' };

/** Rounds of a foreach, whose items fan out to a call and a subgraph. Each round uses the same ids of scopes again. */
const NESTED = wired(
  {
    rounds: { kind: 'loop', max: 3 },
    each: { kind: 'foreach', items: '[1, 2, 3]', as: 'item', maxItems: 3, maxConcurrent: 2 },
    both: { kind: 'fanout', branches: ['left', 'right'] },
    act: { kind: 'tool', tool: 'pay', save: { seen: '[item]' } },
    inner: { kind: 'subgraph', graph: 'inner' },
    met: { kind: 'join' },
    all: { kind: 'join' },
  },
  `start.next>rounds rounds.again>each each.each>both both.left>act both.right>inner act.ok>met inner.succeeded>met
   met.ok>all all.ok>rounds all.partial>rounds all.unknown>rounds rounds.exhausted>done`,
  {
    state: { item: INTEGER, seen: { type: 'array', items: INTEGER, default: [], merge: 'append' } },
    // Its calls open and are repeated, which changes the ledgers of scopes that were stored before.
    tools: { pay: { ...toolOf('irreversible'), approvalWaivedWhen: 'true', concurrencySafe: true } },
    subgraphs: { inner: wired({ act }, 'start.next>act act.ok>done') },
  },
);

it('follows a run whose scopes come and go, whichever of its calls are queued and steps committed', () => {
  const { plan, diagnostics } = compile(NESTED);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const property = fc.property(fc.infiniteStream(fc.nat(11)), (stream) => {
    const draw = (below) => stream.next().value % below;
    const run = createRun('run-1', 'test key');
    let { effects: calls, wakeAt } = step(plan, run, { type: 'start', input: {}, now: 0 });
    const [baseline, stored] = [new Baseline(run.snapshot), copyJson(run.snapshot)];
    const queued = new Set();
    while (run.snapshot.status === 'running') {
      if (draw(3) === 0) {
        applyChanges(stored, JSON.parse(JSON.stringify(baseline.update(run.snapshot))));
        expect(stored).toStrictEqual(copyJson(run.snapshot));
      }
      const [call] = wakeAt === 0 ? [] : calls.splice(draw(calls.length), 1);
      const isQueued = queued.delete(call?.id);
      const outcome = draw(6) > 0 ? { port: 'ok', value: {} } : { port: 'error' };
      const input = isQueued ? { type: 'sent', id: call.id } : call && { type: 'called', id: call.id, outcome };
      const made = step(plan, run, { type: 'tick', ...input, now: 0 });
      for (const effect of made.effects.filter(() => draw(2) === 0)) {
        markQueued(run.snapshot, effect);
        queued.add(effect.id);
      }
      [calls, wakeAt] = [[...calls, ...made.effects, ...(isQueued ? [call] : [])], made.wakeAt];
    }
    expect(run.snapshot.status).toBe('succeeded');
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
