import { z } from 'zod';

/** The variables that the engine gives to expressions, which no field may shadow. */
const GIVEN_NAMES = ['args', 'result', 'key', 'status', 'problem', 'transcript'];
const CEL_WORDS =
  'true false null in as break const continue else for function if import let loop namespace package return var void while';
const RESERVED_FIELD_NAMES = [...GIVEN_NAMES, ...CEL_WORDS.split(' ')];

// Names become keys of plain objects in snapshots and results, where these would collide with inherited properties.
const INHERITED_NAMES = Object.getOwnPropertyNames(Object.prototype).sort();
const taken = { error: 'is a reserved word; choose another name' };

function named(pattern: RegExp, rule: string, alsoReserved: string[] = []): z.ZodString {
  const reserved = new Set([...INHERITED_NAMES, ...alsoReserved]);
  const error = ({ input }: { input?: unknown }): string => (input === '' ? 'is empty; fill it in' : rule);
  return z
    .string()
    .regex(pattern, { error })
    .refine((name) => !reserved.has(name), taken)
    .meta({ not: { enum: [...reserved] } });
}

export const nameSchema = named(/^\w+$/, 'may hold only letters, digits and _');
export const ruleIdSchema = named(/^[\w-]+$/, 'may hold only letters, digits, _ and -');
export const fieldNameSchema = named(
  /^[A-Za-z_]\w*$/,
  'may hold only letters, digits and _, and may not start with a digit',
  RESERVED_FIELD_NAMES,
);

/** The name of an argument, an output, a model or an operation, which other systems choose. */
export const foreignNameSchema = named(/\S/, 'is blank; fill it in');

/** CEL source. */
export const expressionSchema = z.string();
/** Text with `{{ expression }}` in it. */
export const templateSchema = z.string();

export const positiveIntSchema = z.int().min(1);
export const durationSchema = z.int().min(0);

export const fieldListSchema = z.array(fieldNameSchema).default([]);
export const argumentsSchema = z.record(foreignNameSchema, expressionSchema).default({});
export const assignmentsSchema = z.record(fieldNameSchema, expressionSchema).default({});
