import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import {
  type Answer,
  currencyOf,
  type Json,
  type JsonObject,
  type OpenInterrupt,
  type ValueSchema,
} from '@interlock/shared';
import { describeQuorum, describeTurn, describeValues } from './narrate.ts';
import { paint, plain } from './output.ts';
import { readTypedValue } from './typed-value.ts';

type ReadLine = (prompt: string, secret?: boolean) => Promise<string>;

class InputEnded extends Error {}

const WORDS: Record<string, string[]> = { approved: ['approve', 'yes', 'y'], rejected: ['reject', 'no', 'n'] };

/** Returns the user's answer, `cancel` for Ctrl+C, or undefined if the input ends or `signal` is aborted first. */
export async function askAtTerminal(
  interrupt: OpenInterrupt,
  signal: AbortSignal,
): Promise<Answer | 'cancel' | undefined> {
  let muted = false;
  let cancelled = false;
  const echo = new Writable({
    write(chunk: Buffer, _, done): void {
      if (!muted) process.stderr.write(chunk);
      done();
    },
  });
  const terminal = createInterface({ input: process.stdin, output: echo, terminal: true, historySize: 0, signal });
  terminal.on('SIGINT', () => {
    cancelled = true;
    terminal.close();
  });
  const lines = terminal[Symbol.asyncIterator]();

  const readLine: ReadLine = async (prompt, secret = false) => {
    terminal.setPrompt(plain(prompt));
    terminal.prompt();
    muted = secret;
    const { done, value } = await lines.next();
    muted = false;
    if (secret || done) process.stderr.write('\n');
    if (done) throw new InputEnded();
    return value.trim();
  };

  console.error(
    [
      '',
      paint('bold', interrupt.question),
      ...describeValues({ ...interrupt.shows, ...interrupt.amounts }),
      ...describeTurn(interrupt.turn),
      ...describeQuorum(interrupt),
    ].join('\n'),
  );
  try {
    return await readAnswer(interrupt, readLine);
  } catch (error) {
    if (!(error instanceof InputEnded)) throw error;
    return cancelled ? 'cancel' : undefined;
  } finally {
    terminal.close();
  }
}

async function readAnswer(interrupt: OpenInterrupt, readLine: ReadLine): Promise<Answer> {
  const port = await readPort(interrupt, readLine);
  if (port === 'rejected') return { port, message: (await readLine('Reason (optional): ')) || undefined };

  const { properties = {}, required = [] } = interrupt.answers[port] ?? {};
  const value: JsonObject = {};
  for (const [name, schema] of Object.entries(properties)) {
    const kept = required.includes(name) ? undefined : (interrupt.amounts?.[name] ?? interrupt.shows[name] ?? null);
    const typed = await readField(name, schema, kept, readLine);
    if (typed !== undefined) value[name] = typed;
  }
  return Object.keys(value).length > 0 ? { port, value } : { port };
}

/**
 * Asks until the text is valid. For an editable field, the prompt shows the `kept` value and an empty line keeps it.
 */
async function readField(
  name: string,
  schema: ValueSchema,
  kept: Json | undefined,
  readLine: ReadLine,
): Promise<Json | undefined> {
  const keeps = kept !== undefined && `Enter keeps ${kept === null || schema.writeOnly ? 'it' : JSON.stringify(kept)}`;
  const hints = [hintFor(schema), keeps, schema.writeOnly && 'not shown'].filter(Boolean);
  const prompt = `${name}${hints.length > 0 ? ` (${hints.join('; ')})` : ''}: `;
  // Only the first try may keep the value. After a typo, a stray Enter must not approve what the person meant to
  // change.
  for (let isFirstTry = true; ; isFirstTry = false) {
    const text = await readLine(isFirstTry ? prompt : `${name}: `, schema.writeOnly);
    if (text === '' && kept !== undefined && isFirstTry) return undefined;
    const { value, problem } = readTypedValue(text, schema, name);
    if (problem === undefined) return value;
    console.error(paint('red', plain(problem)));
  }
}

/** Asks which port to answer with. There is no default, so that a stray Enter cannot approve a payment. */
async function readPort({ answers, labels = {} }: OpenInterrupt, readLine: ReadLine): Promise<string> {
  const choices = Object.keys(answers).map((port, index) => {
    const asksForValues = port === 'approved' && answers[port]?.required?.length;
    const label = labels[port] ?? (asksForValues ? 'answer' : WORDS[port]?.[0]) ?? port;
    return { port, label, names: [String(index + 1), port, label, ...(WORDS[port] ?? [])] };
  });
  const prompt = `${choices.map(({ label }, index) => `[${index + 1}] ${label}`).join('  ')}: `;
  for (;;) {
    const typed = (await readLine(prompt)).toLowerCase();
    const chosen = choices.find(({ names }) => names.some((name) => name.toLowerCase() === typed));
    if (chosen) return chosen.port;
  }
}

function hintFor(schema: ValueSchema): string | undefined {
  if (schema.enum) return schema.enum.join(', ');
  const currency = currencyOf(schema);
  if (currency) return currency.code;
  if (schema.type === 'boolean') return 'true, false';
  return schema.type === 'array' || schema.type === 'object' ? 'JSON' : undefined;
}
