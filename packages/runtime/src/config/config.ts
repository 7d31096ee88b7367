import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { parseJson } from '@interlock/engine';
import { nearest } from '@interlock/shared';
import type { z } from 'zod';
import { RuntimeError } from '../errors.ts';
import { credentialsOf } from './credentials.ts';
import { type Environment, expand } from './environment.ts';
import { configSchema, type Settings } from './schema.ts';

/** The operator's configuration, checked and with the environment filled in. It holds credentials: do not log it. */
export interface Config extends Settings {
  /** Relative paths start here, and so do the commands of MCP servers. */
  directory: string;
  /** What is masked in everything that comes back from a connection. */
  credentials: string[];
}

export interface ConfigOptions {
  /** By default `process.env`. */
  env?: Environment;
  /** By default the directory of the file, or else the current one. */
  directory?: string;
}

/** Checks a value that has the form of `interlock.config.json`. */
export function parseConfig(value: unknown, options: ConfigOptions = {}): Config {
  return check(value, options, 'The configuration');
}

export async function readConfig(file: string, options: ConfigOptions = {}): Promise<Config> {
  const source = await readFile(file, 'utf8').catch((cause: NodeJS.ErrnoException) => {
    const reason = getSystemErrorMap().get(cause.errno ?? 0)?.[1] ?? cause.message;
    throw new RuntimeError('invalid-config', `Cannot read ${file}: ${reason}.`, { cause });
  });
  const { value, diagnostics } = parseJson(source);
  const messages = diagnostics.map(({ message }) => message);
  if (value === undefined) throw invalid(file, messages);
  return check(value, { ...options, directory: options.directory ?? dirname(file) }, file);
}

/** No message quotes a value, since any of them may be a credential. */
function check(value: unknown, { env = process.env, directory = '.' }: ConfigOptions, name: string): Config {
  const { expanded, readings } = expand(value, env);
  const unset = readings
    .filter((reading) => reading.value === undefined)
    .map(({ path, variable }) => `${spell(path)} reads the environment variable ${variable}, which is not set.`);
  if (unset.length > 0) throw invalid(name, unset);

  const checked = configSchema.safeParse(expanded, { reportInput: true });
  if (!checked.success) throw invalid(name, checked.error.issues.flatMap(describeIssue));
  return { ...checked.data, directory: resolve(directory), credentials: credentialsOf(checked.data, readings) };
}

function invalid(name: string, faults: string[]): RuntimeError {
  return new RuntimeError('invalid-config', [`${name} cannot be used.`, ...faults].join('\n  '));
}

const spell = (path: PropertyKey[]): string => path.join('.') || 'It';

const oneOf = (values: readonly unknown[]): string =>
  `must be ${values.map((value) => JSON.stringify(value)).join(' or ')}`;

const TYPE_WORDS: Record<string, string> = {
  string: 'text in double quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
};

function describeIssue(issue: z.core.$ZodIssue): string[] {
  const say = (fault: string): string[] => [`${spell(issue.path)} ${fault}.`];
  switch (issue.code) {
    case 'unrecognized_keys':
      return issue.keys.map((key) => {
        const meant = nearest(key, issue.message.split(', '));
        return `${spell([...issue.path, key])} is not a known key. ${meant ? `Did you mean "${meant}"?` : 'Remove it.'}`;
      });
    case 'invalid_type':
      return say(issue.input === undefined ? 'is missing' : `must be ${TYPE_WORDS[issue.expected] ?? 'an object'}`);
    case 'invalid_value':
      return say(oneOf(issue.values));
    case 'invalid_key':
      return say(issue.issues[0]?.message ?? issue.message);
    case 'invalid_union':
      return say('options' in issue ? oneOf(issue.options ?? []) : 'is not a value that can stand here');
    default:
      // Zod's own messages are sentences, and ours go on from the place.
      return /^[A-Z]/.test(issue.message) ? [`${spell(issue.path)}: ${issue.message}.`] : say(issue.message);
  }
}
