import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { CommandError } from './exit.ts';

/**
 * Reads a password from stdin, because an argument would show in the process list. A terminal asks twice, without echo.
 */
export async function readPassword(): Promise<string> {
  const { stdin, stderr } = process;
  const unseen = new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({ input: stdin, output: unseen, terminal: stdin.isTTY === true, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();

  async function ask(prompt: string): Promise<string> {
    if (stdin.isTTY) stderr.write(prompt);
    const { value, done } = await lines.next();
    if (stdin.isTTY) stderr.write('\n');
    if (done) throw new CommandError('No password was given. Type it at a terminal, or pipe it to this command.');
    return value.replace(/^\uFEFF/, '');
  }

  try {
    const password = await ask('Password: ');
    if (stdin.isTTY && password !== (await ask('Once more: '))) throw new CommandError('The two passwords differ.');
    return password;
  } finally {
    reader.close();
  }
}
