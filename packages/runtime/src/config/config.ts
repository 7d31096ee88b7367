import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { parseJson } from '@interlock/engine';
import { hintFor } from '@interlock/shared';
import type { z } from 'zod';
import { RuntimeError } from '../errors.ts';
import { credentialsOf } from './credentials.ts';
import { type Environment, expand } from './environment.ts';
import { configSchema, type Settings } from './schema.ts';

/**
 * The operator's configuration, validated and with environment variables filled in. It holds credentials, so do not log
 * it.
 */
export interface Config extends Settings {
  /** The base of relative paths, and the working directory of MCP servers. */
  directory: string;
  /** The texts that are masked in everything that comes back from a connection. */
  credentials: string[];
}

export interface ConfigOptions {
  /** The variables that `${NAME}` reads. The default is `process.env`. */
  env?: Environment;
  /** The base of relative paths. The default is the file's directory or, without a file, the current one. */
  directory?: string;
}

/**
 * Validates a value that has the form of `interlock.config.json`. Throws a `RuntimeError` that lists its faults.
 *
 * @example
 * const config = parseConfig({
 *   connections: { bank: { type: 'http', baseUrl: 'https://bank.example/api', allow: ['pay'] } },
 * });
 * const runtime = createRuntime({ config });
 */
export function parseConfig(value: unknown, options: ConfigOptions = {}): Config {
  return check(value, options, 'The configuration');
}

/**
 * Reads and validates a configuration file. Rejects with a `RuntimeError` that lists its faults.
 *
 * @example
 * const runtime = createRuntime({ config: await readConfig('interlock.config.json') });
 */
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

/** Error messages never quote a value, because any value may be a credential. */
function check(value: unknown, { env = process.env, directory = '.' }: ConfigOptions, name: string): Config {
  const { expanded, readings } = expand(value, env);
  const unset = readings
    .filter((reading) => reading.value === undefined)
    .map(({ path, variable }) => `${formatPath(path)} reads the environment variable ${variable}, which is not set.`);
  if (unset.length > 0) throw invalid(name, unset);

  const checked = configSchema.safeParse(expanded, { reportInput: true });
  if (!checked.success) throw invalid(name, checked.error.issues.flatMap(describeIssue));
  return { ...checked.data, directory: resolve(directory), credentials: credentialsOf(checked.data, readings) };
}

function invalid(name: string, faults: string[]): RuntimeError {
  return new RuntimeError('invalid-config', [`${name} cannot be used.`, ...faults].join('\n  '));
}

const formatPath = (path: PropertyKey[]): string => path.join('.') || 'It';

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
  const say = (fault: string): string[] => [`${formatPath(issue.path)} ${fault}.`];
  switch (issue.code) {
    case 'unrecognized_keys':
      return issue.keys.map(
        (key) =>
          `${formatPath([...issue.path, key])} is not a known key. ${hintFor(key, issue.message.split(', '), 'known keys')}`,
      );
    case 'invalid_type':
      return say(issue.input === undefined ? 'is missing' : `must be ${TYPE_WORDS[issue.expected] ?? 'an object'}`);
    case 'invalid_value':
      return say(oneOf(issue.values));
    case 'invalid_key':
      return say(issue.issues[0]?.message ?? issue.message);
    case 'invalid_union':
      return say('options' in issue ? oneOf(issue.options ?? []) : 'is not a value that can stand here');
    default:
      // Zod's own messages are whole sentences, while ours continue a sentence that begins with the path.
      return /^[A-Z]/.test(issue.message) ? [`${formatPath(issue.path)}: ${issue.message}.`] : say(issue.message);
  }
}
