// The engine's two promises, checked against a bank's own ledger. Nothing here knows how the engine recognises a repeat.

import { isFinal } from '@interlock/shared';
import fc from 'fast-check';
import { expect } from 'vitest';
import { advance, createRun, markQueued, RollingCounts, resultOf, toolsOf } from '../src/index.ts';
import { planOf } from './graphs.ts';
import { Orders, withUndo } from './random-holds.ts';
import { randomPayments } from './random-payments.ts';
import { checkQuota, withQuota } from './random-quotas.ts';

/** A bank that loses requests and replies, and honours a key only for as long as its tool says. */
function bankFor(plan, dice) {
  const undoable = plan.hasUndo ? new Orders(dice) : undefined;
  const tools = new Map(toolsOf(plan).map(({ name, tool }) => [name, tool]));
  const debits = [];
  let orders = 0;
  const trouble = dice.pick([3, 8, 20]);
  const ok = (value) => ({ port: 'ok', value });

  function pay({ tool, key, args }, now) {
    const { idempotent, idempotentForMs } = tools.get(tool);
    const known = idempotent && debits.find((debit) => debit.key === key && now - debit.at < idempotentForMs);
    const fault = dice.pick([...Array(trouble).fill('none'), 'reply lost', 'request lost', 'garbled', 'busy', 'no']);
    if (fault === 'request lost') return undefined;
    if (fault === 'busy') return { port: 'error', transient: true };
    if (fault === 'no') return { port: 'refused' };
    const receipt = known
      ? debits.indexOf(known)
      : debits.push({ key, at: now, what: `${args.purpose} ${args.item}` }) - 1;
    undoable?.pay(args);
    return fault === 'reply lost' ? undefined : ok(fault === 'garbled' ? 'Thank you' : { receipt });
  }

  /** Undefined where no reply ever comes. */
  function reply(effect, now) {
    if (effect.effect === 'irreversible') return pay(effect, now);
    if (dice.pick([...Array(trouble).fill(false), true, true])) return dice.pick([{ port: 'error' }, undefined]);
    if (effect.effect === 'write' && undoable) return undoable.reply(effect);
    if (effect.effect === 'write') return ok({ order: ++orders });
    const found = debits.findIndex(({ key }) => key === effect.args.key);
    return ok(found < 0 ? dice.pick([{}, null, []]) : { receipt: found + 1 });
  }
  return { debits, undoable, reply };
}

/** A model that may ask for its payment again, or fail at any point. It says that it has paid only if it was told so. */
function modelReply({ tools, messages }, dice) {
  const call = { tool: tools[0].name, args: {} };
  const hasPaid = messages.some(({ port }) => port === 'ok');
  const wanted = hasPaid ? { port: 'succeeded', value: {} } : { calls: [call] };
  return {
    requests: 1,
    tokens: 1,
    ...dice.pick([wanted, wanted, wanted, { calls: [call, call] }, { port: 'failed' }]),
  };
}

function runAgainstBank(plan, dice) {
  const bank = bankFor(plan, dice);
  const events = [];
  let run = createRun('run', 'key');
  let [now, wakeAt, due] = [1000, null, []];
  const quotas = new RollingCounts(() => now);
  const later = (id, act) => due.push({ id, at: now + dice.pick([0, 1, 5, 30]), act });

  function send(effect) {
    const outcome = bank.reply(effect, now);
    if (outcome) later(effect.id, () => feed({ type: 'called', id: effect.id, outcome }));
    return outcome;
  }

  function sendFromQueue(effect) {
    if (feed({ type: 'sent', id: effect.id }).rejection || send(effect)) return;
    later(effect.id, () => feed({ type: 'called', id: effect.id, outcome: { port: 'timeout' } }));
  }

  /** A person settles only what the bank has really paid, and never allows a payment to be made again. */
  function answer({ id }) {
    const doubts = resultOf(run.snapshot, events).effects.filter(
      ({ effect, outcome }) => effect === 'irreversible' && outcome === 'unknown',
    );
    const isTrue =
      !run.snapshot.pending[id].interrupt.tool &&
      doubts.every(({ key }) => bank.debits.some((debit) => debit.key === key));
    feed({ type: 'answer', id, answer: { port: isTrue ? 'approved' : 'rejected' } });
  }

  function feed(input) {
    const stepped = advance(plan, { ...run, quotas }, { ...input, now });
    events.push(...JSON.parse(JSON.stringify(stepped.events)));
    wakeAt = stepped.wakeAt;
    for (const effect of stepped.effects) {
      const { type, id } = effect;
      if (type === 'abort') due = due.filter((one) => one.id !== id);
      else if (type === 'ask') later(id, () => run.snapshot.pending[id] && answer(effect));
      else if (type === 'model') later(id, () => feed({ type: 'modelled', id, reply: modelReply(effect, dice) }));
      else if (dice.pick([true, true, false])) send(effect);
      else {
        wakeAt = markQueued(run.snapshot, effect);
        later(id, () => sendFromQueue(effect));
      }
    }
    return stepped;
  }

  function restart() {
    run = JSON.parse(JSON.stringify(run));
    due = due.filter(({ id }) => run.snapshot.pending[id]?.type === 'question');
    now += dice.pick([0, 20, 200]);
    feed({ type: 'recover' });
  }

  const cancelAt = dice.pick([2, 5, 12, ...Array(9).fill(Number.POSITIVE_INFINITY)]);
  feed({ type: 'start', input: {}, budget: dice.pick([...Array(9).fill(undefined), { ms: 100 }]) });
  for (let step = 0; !isFinal(run.snapshot.status); step++) {
    const [next] = due.sort((a, b) => a.at - b.at);
    if (step === cancelAt) feed({ type: 'cancel' });
    else if (dice.pick([...Array(24).fill(false), true])) restart();
    else if (next && next.at <= (wakeAt ?? Number.POSITIVE_INFINITY)) {
      now = Math.max(now, due.shift().at);
      next.act();
    } else {
      expect(wakeAt, 'a run that has not ended waits for something').not.toBeNull();
      now = Math.max(now, wakeAt);
      feed({ type: 'tick' });
    }
  }
  return { ...resultOf(run.snapshot, events), debits: bank.debits, undoable: bank.undoable, events, quotas };
}

/** Runs random graphs against a faulty bank, and checks that none pays twice and that no status hides money. */
export function checkPromises(numRuns, { hasUndo = false, hasQuota = false } = {}) {
  const seen = new Set();
  const promises = (numbers) => {
    const dice = { pick: (list) => list[numbers.next().value % list.length] };
    const { document, meant } = randomPayments(dice);
    const limited = hasQuota ? withQuota(document, dice) : document;
    const plan = planOf(hasUndo ? withUndo(limited, dice) : limited);
    const ran = runAgainstBank(plan, dice);
    const { status, cause, effects, debits, undoable } = ran;
    if (hasQuota && checkQuota(plan, ran)) seen.add('refused by a quota');
    if (undoable?.check(status, effects)) seen.add(`${status} after an undo`);
    const paid = (what) => debits.filter((debit) => debit.what === what).length;

    for (const [what, times] of meant) {
      expect(paid(what), `payments for ${what}`).toBeLessThanOrEqual(times);
      // Nor may a new payment be taken for a repeat, and reported as paid.
      if (status === 'succeeded') expect(paid(what), `payments for ${what}`).toBe(times);
    }
    if (status !== 'succeeded' && status !== 'unknown') expect(debits).toEqual([]);

    const keysOf = (list) => new Set(list.map(({ key }) => key));
    const payments = effects.filter(({ effect }) => effect === 'irreversible');
    const certain = keysOf(payments.filter(({ outcome, confirmed }) => outcome === 'ok' || confirmed));
    const possible = keysOf(payments.filter(({ outcome }) => outcome === 'ok' || outcome === 'unknown'));
    expect(
      [...certain].filter((key) => !keysOf(debits).has(key)),
      'shown as paid, and not paid',
    ).toEqual([]);
    expect(
      debits.filter(({ key }) => !possible.has(key)),
      'paid, and not shown',
    ).toEqual([]);
    if (status === 'succeeded') expect(certain).toEqual(possible);

    seen.add(`${status} ${cause}`).add(`${status} after a repeat: ${payments.some(({ repeat }) => repeat)}`);
  };
  fc.assert(fc.property(fc.infiniteStream(fc.noBias(fc.nat())), promises), {
    seed: 13,
    numRuns,
    endOnFailure: true,
  });
  // The runs must be varied enough to mean something.
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'succeeded after a repeat: true',
      'unknown after a repeat: true',
      ...(hasQuota ? ['refused by a quota'] : []),
      ...(hasUndo ? ['succeeded', 'failed', 'cancelled', 'unknown'].map((status) => `${status} after an undo`) : []),
      ...['failed', 'refused', 'cancelled', 'exhausted'].flatMap((status) => [
        `${status} undefined`,
        `unknown ${status}`,
      ]),
    ]),
  );
}
