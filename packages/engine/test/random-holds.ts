// Gives the orders of `random-payments.ts` an undo, and checks what became of each against the bank's own records.
import { expect } from 'vitest';
import { INT, TEXT, tool } from './graphs.ts';

/** A notice counts as an order that is never paid for. */
const isOrder = (tool) => /^(create|notify)_/.test(tool);

export function withUndo(document, dice) {
  const tools = { ...document.tools };
  for (const [name, create] of Object.entries(document.tools).filter(([one]) => isOrder(one))) {
    const undo = { tool: `undo_${name}`, args: dice.pick([{ order: 'result.order' }, { of: 'key' }]) };
    const { timeoutMs, retry } = create;
    const input = { type: 'object', properties: { order: INT, of: TEXT } };
    tools[name] = { ...create, output: { type: 'object', properties: { order: INT } }, undo };
    tools[undo.tool] = tool('write', { input, idempotent: true, timeoutMs, retry });
  }
  const subgraphs = Object.entries(document.subgraphs ?? {}).map(([name, child]) => [name, withUndo(child, dice)]);
  return { ...document, tools, subgraphs: Object.fromEntries(subgraphs) };
}

/** The orders that a bank has taken, one for each key. A request may take effect although its reply is lost. */
export class Orders {
  #all = [];
  #dice;

  constructor(dice) {
    this.#dice = dice;
  }

  reply({ tool, key, args }) {
    const all = this.#all;
    if (isOrder(tool) && !all.some((one) => one.key === key)) all.push({ order: all.length + 1, key });
    if (tool.startsWith('undo_'))
      for (const one of all) if (one.order === args.order || one.key === args.of) one.isUndone = true;
    const own = all.find((one) => one.key === key);
    expect(own?.isUndone, 'made again with the key of a write that was undone').toBeUndefined();
    return this.#dice.pick([...Array(12).fill({ port: 'ok', value: { order: own?.order ?? 0 } }), undefined]);
  }

  pay({ order }) {
    for (const one of this.#all) if (one.order === order) one.isPaid = true;
  }

  /** Checks a run that has ended. Returns whether it undid anything. */
  check(status, effects) {
    const [undone, standing] = [true, undefined].map((is) => this.#all.filter(({ isUndone }) => isUndone === is));
    const shown = new Set(effects.flatMap(({ undone, key }) => (undone ? key : [])));
    expect(
      undone.filter(({ isPaid }) => isPaid),
      'undone under a payment',
    ).toEqual([]);
    expect(
      standing.filter(({ key }) => shown.has(key)),
      'shown as undone, and not undone',
    ).toEqual([]);
    if (status !== 'succeeded' && status !== 'unknown') expect(standing, `left by a run that is ${status}`).toEqual([]);
    return undone.length > 0;
  }
}
