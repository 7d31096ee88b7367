import { expect, test } from 'vitest';
import { Program } from './program.ts';

test.each([
  ['chek', `unknown command 'chek'. Did you mean "check"?`],
  ['verify', "unknown command 'verify'. The commands are check and help."],
  ['check --jsno', `unknown option '--jsno'. Did you mean "--json"?`],
  ['check --join', "unknown option '--join'. The options are --json and --help."],
])('interlock %s', (line, message) => {
  const program = new Program('interlock').exitOverride().configureOutput({ writeErr: () => {} });
  program.command('check').option('--json');
  expect(() => program.parse(line.split(' '), { from: 'user' })).toThrow(message);
});
