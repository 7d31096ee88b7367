import type { Json } from '@interlock/shared';
import { holdsIn, type Model } from '../smt/solver.ts';
import { isConstant, type Term } from '../smt/terms.ts';
import type { SymbolicContext } from '../values/context.ts';
import { ANYTHING, allows, itemSchemaOf, memberSchemaOf } from '../values/schemas.ts';
import type { Shape, Unknown } from '../values/unknown.ts';
import { authoredValues, copiesOf, hintFor, ofLength, sampleOf, textsFor } from './samples.ts';

const LONGEST_LIST = 10_000;

/** An unknown, with the example value that the graph's author gave for it. */
export interface Hinted {
  unknown: Unknown;
  hint?: Json;
}

const firstItemOf = (hint: Json | undefined): Json | undefined => (Array.isArray(hint) ? hint[0] : undefined);

/** Lists an unknown and all the items and members inside it. */
export function unfold({ unknown, hint }: Hinted): Hinted[] {
  const inner = unknown.shapes.flatMap(({ items, members }) => [
    ...[...items.values()].map((item) => ({ unknown: item, hint: firstItemOf(hint) })),
    ...[...members].map(([name, member]) => ({ unknown: member, hint: hintFor(hint, name) })),
  ]);
  return [{ unknown, hint }, ...inner.flatMap(unfold)];
}

/** Returns the terms that are needed to read an unknown, without those of its items and members. */
export function termsOf({ shapes, there }: Unknown): Term[] {
  return [there, ...shapes.flatMap(({ when, term }) => [shapes.length > 1 ? when : undefined, term])].filter(
    (term) => term !== undefined,
  );
}

/** Reads JSON values from a solution. A part that the formula does not constrain gets a readable value that fits. */
export class ValueReader {
  private readonly invented = new Map<number, string>();

  constructor(
    private readonly ctx: SymbolicContext,
    private readonly model: Model,
  ) {}

  read(unknown: Unknown, hint?: Json): Json {
    const { shapes, schema } = unknown;
    const isFree = unfold({ unknown }).every((part) => termsOf(part.unknown).every((term) => !this.model.has(term)));
    const sample = isFree ? sampleOf(schema, hint) : undefined;
    if (sample !== undefined && allows(schema, sample)) return sample;
    const shape = shapes.find(({ when }) => holdsIn(this.model, when)) ?? shapes[0];
    return shape ? this.readShape(shape, hint) : null;
  }

  private readShape(shape: Shape, hint: Json | undefined): Json {
    const { tag, term, schema, json = null } = shape;
    if (!tag) return json;
    const solved = term && (isConstant(term) ? term.low : this.model.get(term));
    if (tag === 'object') return this.readObject(shape, hint);
    if (tag === 'list') {
      const length = Math.min(solved ?? schema.minItems ?? 0, LONGEST_LIST);
      const lastRead = Math.max(-1, ...[...shape.items.keys()].filter((index) => index < length));
      const items: Json[] = [];
      const filler = (): Json => items.at(-1) ?? sampleOf(itemSchemaOf(schema), firstItemOf(hint));
      for (let index = 0; index <= lastRead; index++) {
        const item = shape.items.get(index);
        items.push(item ? this.read(item, firstItemOf(hint)) : filler());
      }
      return length > items.length ? items.concat(copiesOf(filler(), length - items.length)) : items;
    }
    if (solved === undefined || Number.isNaN(solved)) return sampleOf(schema, hint, 0, [tag]);
    if (tag === 'string') return this.ctx.texts.literal(solved) ?? this.invent(solved, shape, hint);
    return tag === 'bool' ? solved === 1 : solved + 0;
  }

  private readObject({ schema, members }: Shape, hint: Json | undefined): Json {
    const names = new Set([...Object.keys(schema.properties ?? {}), ...(schema.required ?? []), ...members.keys()]);
    const entries = [...names].flatMap((name): [string, Json][] => {
      const member = members.get(name);
      if (!schema.required?.includes(name) && !(member?.there && holdsIn(this.model, member.there))) return [];
      const given = hintFor(hint, name);
      return [[name, member ? this.read(member, given) : sampleOf(memberSchemaOf(schema, name) ?? ANYTHING, given)]];
    });
    return Object.fromEntries(entries);
  }

  /** Invents a text for a key. It is unlike any other text, and has the length and test results of the solution. */
  private invent(key: number, { schema }: Shape, hint: Json | undefined): string {
    const { model, invented } = this;
    const reading = this.ctx.texts.readings.find((one) => model.get(one.key) === key && holdsIn(model, one.isValid));
    const number = reading && model.get(reading.number);
    if (reading && number !== undefined) return reading.write(number);
    const asked = this.ctx.texts.asked.filter(
      (question) => model.get(question.key) === key && model.has(question.answer),
    );
    const passed = asked.flatMap(({ test, answer }) => (test && holdsIn(model, answer) ? test : []));
    const longest = (part: 'starts' | 'ends'): string =>
      passed.map((test) => test[part] ?? '').sort((a, b) => b.length - a.length)[0] ?? '';
    const [start, end] = [longest('starts') + passed.map(({ contains = '' }) => contains).join(''), longest('ends')];
    const [length = 0] = asked.flatMap(({ test, answer }) => (test ? [] : (model.get(answer) ?? [])));
    const built = ['', 'a', 'b', 'c'].map((mark) => ofLength(length, start + mark, end));
    const authored = authoredValues(schema, hint).filter((json) => typeof json === 'string');
    const taken = new Set(invented.values());
    const fits = (text: string): boolean =>
      !taken.has(text) &&
      !this.ctx.texts.isLiteral(text) &&
      asked.every(({ test, answer }) => Number(test ? test.holds(text) : [...text].length) === model.get(answer));
    const text =
      invented.get(key) ?? [...authored, ...textsFor(schema), ...built].find(fits) ?? ofLength(length, start, end);
    invented.set(key, text);
    return text;
  }
}
