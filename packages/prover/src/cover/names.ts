import type { Plan } from '@interlock/engine';
import type { Kind, RunEvent, Scenario } from '@interlock/shared';
import type { Collection } from './collection.ts';
import type { Threshold } from './thresholds.ts';
import { isMishap, nodesAt } from './trial.ts';
import { capitalised, clipped, factWords, type Speller, spaced, titleAt } from './words.ts';

const DOINGS: Partial<Record<Kind, Record<string, string>>> = {
  tool: { ok: 'succeeds', empty: 'finds nothing', refused: 'is refused', error: 'fails', unknown: 'is not confirmed' },
  interrupt: { approved: 'is approved', rejected: 'is rejected', expired: 'expires' },
  loop: { again: 'goes round', exhausted: 'runs out' },
  join: { ok: 'has every branch', partial: 'loses a branch', unknown: 'is not sure of a branch' },
};

function exitWords(plan: Plan, exit: string): string {
  const [path = '', port = ''] = exit.split('.');
  const kind = nodesAt(plan, path)[0]?.source.kind;
  const doing = new Map(Object.entries((kind && DOINGS[kind]) ?? {})).get(port);
  return doing ? `“${titleAt(plan, path)}” ${doing}` : `“${titleAt(plan, path)}”: ${spaced(port)}`;
}

/** `Amount ₹49,999, just below the limit in amount >= 50000`. Nothing where the run did not test it. */
export function thresholdTitle(threshold: Threshold, events: RunEvent[], spell: Speller): string | undefined {
  const { path, expression, start, end, side } = threshold;
  const tests = events.flatMap((event) => ('tested' in event && event.node === path ? (event.tested ?? []) : []));
  const tested = tests.filter((test) => test.expression === expression);
  if (tested.length === 0) return undefined;
  const place = `${side === 'at' ? 'at' : `just ${side}`} the limit in ${clipped(expression.slice(start, end))}`;
  // In a loop it is not known which of the values is meant.
  const facts =
    tested.length > 1
      ? []
      : tested.flatMap((test) => test.facts).filter((fact) => fact.start >= start && fact.end <= end);
  const values = new Set(facts.map((fact) => factWords(spell, fact)));
  return [...values, place].join(', ');
}

/** Each is named after what only it shows, and how it ends. Those in which all goes well come first. */
export function namedScenarios(plan: Plan, collection: Collection): Scenario[] {
  const taken = new Set<string>();
  const mishapsIn = (exits: Iterable<string>): string[] => [...exits].filter((exit) => isMishap(plan, exit));
  const cases = collection.needed().map((one) => ({ ...one, isSmooth: mishapsIn(one.exits).length === 0 }));
  return cases
    .sort((a, b) => Number(b.isSmooth) - Number(a.isSmooth))
    .map(({ scenario, own, title, ending }) => {
      const telling = mishapsIn(own)[0] ?? own.find((exit) => !exit.endsWith('.next'));
      const story = `${capitalised(title ?? (telling ? exitWords(plan, telling) : 'straight through'))} → ${ending}`;
      let name = story;
      for (let number = 2; taken.has(name); number++) name = `${story} (${number})`;
      taken.add(name);
      return { ...scenario, name };
    });
}
