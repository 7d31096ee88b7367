import { compile } from '@interlock/engine';
import { KINDS } from '@interlock/shared';
import { describe, expect, test } from 'vitest';
import { explore } from '../testing/brute-force.ts';
import { exitsRuledOut, falsehoods } from '../testing/compare.ts';
import { Dice, seeds } from '../testing/dice.ts';
import { randomGraph } from '../testing/random-graph.ts';
import { randomMixedGraph } from '../testing/random-mixed.ts';
import { CALLERS } from '../testing/random-people.ts';
import { randomQuotaGraph } from '../testing/random-quotas.ts';
import { randomRun } from '../testing/random-run.ts';
import { randomTimedGraph } from '../testing/random-time.ts';
import { randomUndoGraph } from '../testing/random-undo.ts';
import { resources, resourcesFor } from '../testing/resources.ts';
import { readJson } from '../testing/small-graphs.ts';
import { paysAgain } from '../warnings/pays-again.ts';
import { paysElsewhere } from '../warnings/pays-elsewhere.ts';
import { retryPaysAnew } from '../warnings/retry-pays-anew.ts';
import { skipsPayment } from '../warnings/skips-payment.ts';
import { stopsMidway } from '../warnings/stops-midway.ts';
import { prove } from './prove.ts';

const DOMAIN = { numbers: [-1, 0, 1, 2], texts: [] };
const FIRST = 25;
/** Graph 66 is the first with a classifier. */
const SEEDS = [...seeds(FIRST), 66];

test.each(SEEDS)('verdicts equal brute force on random graph %i', (seed) => {
  const dice = new Dice(seed);
  const { plan } = randomGraph(dice);
  const found = explore(plan, DOMAIN, 1500, (count) => dice.below(count));
  const proof = prove(plan, resources);
  expect([...falsehoods(plan, proof, found), ...exitsRuledOut(plan, found)]).toEqual([]);
  // A longer search meets the few rules that hinge on timing, which are rightly unknown.
  if (seed < FIRST) expect(proof.rules.filter(({ verdict }) => verdict === 'unknown')).toEqual([]);
});

const TIMED = { ...DOMAIN, outagesMs: [60] };

describe.each([
  ['time', FIRST, (dice) => randomTimedGraph(dice).plan, TIMED, 2500],
  ['undo', 13, (dice) => randomUndoGraph(dice).plan, DOMAIN, 1500],
  ['a quota', 12, (dice) => randomQuotaGraph(dice).plan, DOMAIN, 1500],
  ['everything', 30, randomMixedGraph, { ...TIMED, callers: CALLERS }, 2500],
])('with %s', (_, count, draw, domain, mostSteps) => {
  test.each(seeds(count))('verdicts equal brute force on random graph %i', (seed) => {
    const dice = new Dice(seed);
    const plan = draw(dice);
    const found = explore(plan, domain, mostSteps, (choices) => dice.below(choices));
    const proof = prove(plan, resourcesFor(10_000));
    expect([...falsehoods(plan, proof, found), ...exitsRuledOut(plan, found)]).toEqual([]);
  });
});

test('the graphs with time hold each way to wait, and each key that limits a call', () => {
  const text = JSON.stringify(seeds(FIRST).map((seed) => randomTimedGraph(new Dice(seed)).document));
  for (const part of ['"for"', '"until"', 'since(', 'now()', '"where"', '"withinMs"', '"sendWithinMs"'])
    expect(text).toContain(part);
});

/** Graphs 13 and 14 take longer than all the others together, and are left to a longer search. */
const PAYMENT_SEEDS = seeds(FIRST).filter((seed) => process.env.INTERLOCK_SEEDS || (seed !== 13 && seed !== 14));

test.each(PAYMENT_SEEDS)('verdicts and hazards equal brute force on random graph %i with payments', (seed) => {
  const dice = new Dice(seed);
  const { plan } = randomGraph(dice, 'payments');
  const found = explore(plan, DOMAIN, 1500, (count) => dice.below(count));
  const proof = prove(plan, resources);
  expect([...falsehoods(plan, proof, found), ...exitsRuledOut(plan, found)]).toEqual([]);
  const runs = Array.from({ length: 200 }, () => randomRun(plan, DOMAIN, dice));
  const shown = runs.flatMap((run) =>
    [stopsMidway, paysAgain, skipsPayment, retryPaysAnew, paysElsewhere].flatMap((hazard) =>
      hazard.findingsIn(plan, run),
    ),
  );
  const codes = [...new Set(shown.map(({ diagnostic }) => diagnostic.code))];
  expect(proof.diagnostics.map(({ code }) => code)).toEqual(expect.arrayContaining(codes));
});

test('the graphs with payments hold retry loops and other loops, and each key that bears on a call in doubt', () => {
  const drawn = PAYMENT_SEEDS.map((seed) => randomGraph(new Dice(seed), 'payments'));
  const loops = drawn
    .flatMap(({ plan }) => [...plan.root.nodes.values()])
    .filter(({ source }) => source.kind === 'loop');
  expect(new Set(loops.map(({ isRetryLoop }) => isRetryLoop))).toEqual(new Set([true, false]));
  const text = JSON.stringify(drawn.map(({ document }) => document));
  for (const key of [/"settles":\["pay"/, /"afterEffects":true/, /"idempotent":true/, /"edits":\[[^\]]*"total"/])
    expect(text).toMatch(key);
});

test('those graphs hold every kind of node', () => {
  const drawn = SEEDS.flatMap((seed) => [randomGraph, randomTimedGraph].map((draw) => draw(new Dice(seed)).document));
  expect(new Set(drawn.flatMap(({ nodes }) => nodes.map(({ kind }) => kind)))).toEqual(new Set(KINDS));
});

/** Each edge led to some other nodes, and each number in a condition moved by one. */
function mutantsOf(document, dice, targets) {
  const rewired = document.edges.flatMap((edge, place) => {
    const others = document.nodes.filter(({ id }) => id !== edge.to).sort(() => dice.below(3) - 1);
    const found = [];
    for (const { id: to } of others) {
      const mutant = { ...document, edges: document.edges.with(place, { ...edge, to }) };
      if (found.length < targets && compile(mutant).plan) found.push([`${edge.from}.${edge.port} to ${to}`, mutant]);
    }
    return found;
  });
  const text = JSON.stringify(document);
  const conditions = [...text.matchAll(/"(?:when|require|approvalWaivedWhen)":"[^"]*"/g)];
  const shifted = conditions.flatMap((condition) =>
    [...condition[0].matchAll(/\b\d+\b/g)].flatMap(({ 0: digits, index }) =>
      [-1, 1].map((by) => {
        const at = condition.index + index;
        return [
          `${condition[0]} by ${by}`,
          JSON.parse(text.slice(0, at) + (Number(digits) + by) + text.slice(at + digits.length)),
        ];
      }),
    ),
  );
  return [...rewired, ...shifted];
}

// In a longer search, and in the small `chain`, each edge is led to every node.
// Brute force blocks no mutant of the templates that are left out here.
test.each(['transfer', 'transfer-flawed', 'chain', 'overview', 'booking', 'research'])(
  'no mutant of %s that brute force blocks is proved',
  (name) => {
    const dice = new Dice(1);
    const mutants = mutantsOf(
      readJson(`templates/${name}.json`),
      dice,
      process.env.INTERLOCK_SEEDS || name === 'chain' ? Infinity : 1,
    );
    // For one mutant of `research` the solver finds no counterexample that replays.
    const allowed = name === 'research' ? ['broken', 'unknown'] : ['broken'];
    const blocked = mutants.filter(([change, mutant]) => {
      const { plan } = compile(mutant);
      const found = explore(plan, { numbers: [49_999, 50_000], texts: ['text'] }, 600, (count) => dice.below(count));
      if (found.blockedBy.size === 0) return false;
      const { rules } = prove(plan, resources);
      expect(
        rules.filter(({ id, verdict }) => found.blockedBy.has(id) && !allowed.includes(verdict)),
        change,
      ).toEqual([]);
      return true;
    });
    expect(blocked.length).toBeGreaterThan(0);
  },
  3_600_000,
);
