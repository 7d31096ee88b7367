#!/usr/bin/env node
import { CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../../package.json';
import { Program } from './support/program.ts';
import { CommandError, EXIT, type ExitStatus } from './terminal/exit.ts';
import { printError } from './terminal/output.ts';

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError('A port is a number from 0 to 65535.');
  return Number(text);
}

function amount(text: string): number {
  if (!/^\d{1,9}(\.\d+)?$/.test(text) || Number(text) === 0) throw new InvalidArgumentError('Give a number above 0.');
  return Number(text);
}

function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

function serverUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname) return text;
  throw new InvalidArgumentError('Give the address of the editor, such as http://127.0.0.1:4100.');
}

function origin(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  throw new InvalidArgumentError('Give an address with no path, such as https://interlock.example.com.');
}

/** Loads a command only when it is chosen, so that `check` does not pay for SQLite or the server. */
function lazily<Args extends unknown[]>(
  load: () => Promise<(...args: Args) => Promise<ExitStatus>>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    process.exitCode = await (await load())(...args);
  };
}

const dataOption = new Option('--data <dir>', 'the data directory').default('./.interlock');
const configOption = new Option(
  '--config <file>',
  'connections and models (default: ./interlock.config.json, if there is one)',
);
const urlOption = new Option('--url <url>', 'a server to ask, with the API key in INTERLOCK_API_KEY if it has accounts')
  .argParser(serverUrl)
  .conflicts(['data', 'config']);

const graceOption = new Option('--grace <seconds>', 'how long running runs get to end or wait when it is stopped')
  .argParser(amount)
  .default(5);
const callsOption = new Option(
  '--calls <number>',
  'on PostgreSQL, how many calls it has under way at a time (default: 32)',
).argParser(wholeNumber);
const takeOverOption = new Option(
  '--take-over-after <seconds>',
  'on PostgreSQL, how long it may be silent before others take its work over (default: 15)',
).argParser(amount);

const program = new Program('interlock')
  .description('Check, test, run and edit agent graphs.')
  .version(version)
  .showHelpAfterError('Add --help to see how it is used.')
  .addHelpText(
    'after',
    '\nExit status: 0 all is well, 1 the graph or the run is not, 2 the command could not do its job.',
  )
  .exitOverride();

program
  .command('check')
  .description('list the errors and warnings in graphs, and prove their rules')
  .argument('<files...>', 'graph files')
  .option('--allow-unknown', 'pass a graph with rules that could be neither proved nor broken')
  .option('--json', 'print one line of JSON per file')
  .action(lazily(async () => (await import('./commands/check.ts')).checkCommand));

program
  .command('test')
  .description('simulate the scenarios of graphs; calls no tool')
  .argument('<files...>', 'graph files')
  .option('--scenarios <file>', "a JSON list or a CSV file, used instead of the graph's own scenarios")
  .option('--json', 'print one line of JSON per file')
  .action(lazily(async () => (await import('./commands/test.ts')).testCommand));

program
  .command('cover')
  .description('generate scenarios that take every port, with values on both sides of each threshold')
  .argument('<file>', 'a graph file')
  .option('--json', 'print the scenarios as one line of JSON')
  .action(lazily(async () => (await import('./commands/cover.ts')).coverCommand));

program
  .command('diff')
  .description('list the edits between two graphs, and runs on which they differ')
  .argument('<old>', 'a graph file')
  .argument('<new>', 'a graph file')
  .option('--json', 'print the result as one line of JSON')
  .action(lazily(async () => (await import('./commands/diff.ts')).diffCommand));

program
  .command('run')
  .description('run a graph with its real tools, asking its questions at the terminal')
  .argument('<file>', 'a graph file')
  .option('--input <json>', "the graph's inputs, as a JSON object", '{}')
  .option('--skip-delays', "in the sandbox, move the run's clock to the end of each delay")
  .option('--on-behalf-of <email>', 'the person whom the run is for, who then counts as its starter')
  .addOption(configOption)
  .addOption(dataOption)
  .option('--json', 'print the result as one line of JSON')
  .action(lazily(async () => (await import('./commands/run.ts')).runCommand));

program
  .command('runs')
  .description('list the runs that wait or are set aside, with what they wait for, newest first')
  .option('--status <status>', 'runs of another status, or all (default: waiting, or with --find all)')
  .option('--find <value>', "only the runs with this value in their input, or in a write's arguments, key or result")
  .option('--graph <id>', 'only the runs of this graph')
  .option('--limit <number>', 'how many at most', wholeNumber, 50)
  .addOption(dataOption)
  .addOption(urlOption)
  .option('--json', 'print the runs as one line of JSON')
  .action(lazily(async () => (await import('./commands/runs.ts')).runsCommand));

program
  .command('answer')
  .description('answer a waiting run, and follow it until it ends or waits again')
  .argument('<run>', "the run's id")
  .argument('[interrupt]', "the interrupt's id; leave it out to be asked at the terminal")
  .argument('[port]', 'approved, rejected or one of its choices')
  .option('--value <json>', 'the fields that the answer writes, as a JSON object; - reads it from stdin')
  .option('--message <text>', 'the reason for a rejection')
  .option('--as-person <number>', 'who answers, in a sandbox run of a server without accounts (you are 1)', wholeNumber)
  .option('--config <file>', 'connections and models, where no server is up (default: those that the run has had)')
  .addOption(dataOption)
  .addOption(urlOption)
  .option('--json', 'print the result as one line of JSON')
  .action(lazily(async () => (await import('./commands/answer.ts')).answerCommand));

program
  .command('move-runs')
  .description("show which of a graph's waiting runs can move to a newer version and, with --yes, move them")
  .argument('<graph>', "the graph's id")
  .argument('<version>', 'the published version to move them to', wholeNumber)
  .option('--run <ids...>', 'only these runs')
  .option('--yes', 'move the runs that can move')
  .option('--reason <text>', 'the reason, for the audit log', '')
  .addOption(dataOption)
  .addOption(urlOption)
  .option('--json', 'print the result as one line of JSON')
  .action(lazily(async () => (await import('./commands/move-runs.ts')).moveRunsCommand));

program
  .command('schedules')
  .description("list a server's schedules, with their next and latest occurrences")
  .option('--graph <id>', 'only the schedules of this graph')
  .addOption(dataOption)
  .addOption(urlOption)
  .option('--json', 'print the schedules as one line of JSON')
  .action(lazily(async () => (await import('./commands/schedules.ts')).schedulesCommand));

program
  .command('send')
  .description('send an event to the receive node that waits for it, now or later')
  .argument('<event>', "the event's name")
  .argument('<key>', "the key that the node waits for, such as a payment's reference")
  .requiredOption('--id <id>', 'an id of your choice; an event counts once for each name and id')
  .option('--value <json>', "the event's value (default: {}); - reads it from stdin")
  .option('--sandbox', 'send it to sandbox runs instead of live ones')
  .addOption(new Option('--run <id>', "send it in this run's mode and place, and follow the run").conflicts('sandbox'))
  .option('--config <file>', 'connections and models, where no server is up (default: those that the run has had)')
  .addOption(dataOption)
  .addOption(urlOption)
  .option('--json', 'print the result as one line of JSON')
  .action(lazily(async () => (await import('./commands/send.ts')).sendCommand));

program
  .command('quotas')
  .description("show what is left of a graph's quotas that have a window; needs a server")
  .argument('<graph>', "the graph's id")
  .option('--by <value>', 'only the count of this value, such as a customer')
  .option('--draft', 'those of the draft, although a version is live')
  .option('--limit <number>', 'how many counts of each quota at most (default: 20)', wholeNumber)
  .addOption(dataOption)
  .addOption(urlOption)
  .option('--json', 'print the quotas as one line of JSON')
  .action(lazily(async () => (await import('./commands/quotas.ts')).quotasCommand));

program
  .command('export')
  .description('print a graph as canonical JSON or a Mermaid diagram, its scenarios as CSV, or its TypeScript types')
  .argument('<file>', 'a graph file')
  .addOption(
    new Option('--format <format>', 'what to print').choices(['json', 'mermaid', 'csv', 'types']).default('json'),
  )
  .action(lazily(async () => (await import('./commands/export.ts')).exportCommand));

program
  .command('serve')
  .description('serve the editor and the HTTP API; with DATABASE_URL set, its data is in PostgreSQL')
  .option('--port <number>', 'the port; 0 takes any free one', portNumber, 4100)
  .option('--host <address>', 'the address to listen on; any but loopback requires accounts', '127.0.0.1')
  .option('--auth', 'require accounts on loopback too, as behind a proxy')
  .option('--public-url <url>', "the proxy's address, at which people reach the server; requires accounts", origin)
  .addOption(configOption)
  .addOption(dataOption)
  .addOption(graceOption)
  .option('--retain-days <days>', 'delete runs this long after their end (default: keep them all)', amount)
  .addOption(
    new Option('--no-worker', 'on PostgreSQL, leave calls and deadlines to workers').conflicts([
      'calls',
      'takeOverAfter',
    ]),
  )
  .addOption(callsOption)
  .addOption(takeOverOption)
  .action(lazily(async () => (await import('./commands/serve.ts')).serveCommand));

program
  .command('worker')
  .description('make the calls and fire the deadlines of the runs in the PostgreSQL database of DATABASE_URL')
  .addOption(configOption)
  .addOption(graceOption)
  .addOption(callsOption)
  .addOption(takeOverOption)
  .action(lazily(async () => (await import('./commands/worker.ts')).workerCommand));

program
  .command('admin')
  .description('make an admin, or let a locked-out one back in; reads the password from the terminal or stdin')
  .argument('<email>', 'what they sign in with')
  .option('--name <name>', 'what others see (default: the start of the email)')
  .addOption(dataOption)
  .action(lazily(async () => (await import('./commands/admin.ts')).adminCommand));

program
  .command('backup')
  .description('copy every database of the data directory, also while a server runs')
  .argument('<directory>', 'a new or empty directory')
  .addOption(dataOption)
  .option('--json', 'print what was copied as one line of JSON')
  .action(lazily(async () => (await import('./commands/backup.ts')).backupCommand));

program
  .command('forget-runs')
  .description('let a server start again after its runs were lost, with every idempotency key forgotten')
  .addOption(dataOption)
  .action(lazily(async () => (await import('./commands/forget-runs.ts')).forgetRunsCommand));

program
  .command('move-to-postgres')
  .description("move a stopped server's data directory into the empty PostgreSQL database of DATABASE_URL")
  .addOption(dataOption)
  .action(lazily(async () => (await import('./commands/move.ts')).moveCommand));

// A reader such as `head` may close the pipe early, which is not a failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommandError) printError(error.message);
  else if (!(error instanceof CommanderError)) console.error(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.ok : EXIT.error;
}
