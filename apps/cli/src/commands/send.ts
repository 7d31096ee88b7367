import { RuntimeError } from '@interlock/runtime';
import type { RunMode } from '@interlock/shared';
import { type SourceOptions, sourcesIn } from '../clients/sources.ts';
import { describeLocation, locationOf } from '../support/location.ts';
import { readValue } from '../support/value-option.ts';
import { reportRun } from '../terminal/describe-run.ts';
import { CommandError, EXIT, type ExitStatus } from '../terminal/exit.ts';

interface SendOptions extends SourceOptions {
  id: string;
  value?: string;
  sandbox?: boolean;
  run?: string;
  json?: boolean;
}

/** An event needs its `--id`, so that a command that is repeated sends it only once. */
export async function sendCommand(name: string, key: string, options: SendOptions): Promise<ExitStatus> {
  const { id, run: runId, json } = options;
  const value = await readValue(options.value);
  const where = options.url ?? describeLocation(locationOf(options.data));
  const [source] = await sourcesIn(options, runId);
  if (!source) throw new CommandError(`There are no runs in ${where}.`);
  try {
    return await source.withClient(async (client) => {
      const run = runId === undefined ? undefined : await client.get(runId);
      if (runId !== undefined && !run) throw new CommandError(`There is no run ${JSON.stringify(runId)} in ${where}.`);
      const mode: RunMode = run?.mode ?? (options.sandbox ? 'sandbox' : 'live');
      const receipt = await client.send({ name, key, id, value, mode });
      const told = receipt.duplicate
        ? `A ${mode} event with this name and id was stored earlier, so this one does not count.`
        : `The ${mode} event is stored.`;
      if (!run) {
        console.log(json ? JSON.stringify(receipt) : told);
        return EXIT.ok;
      }
      console.error(told);
      return reportRun(await client.resume(run.id), source.flags, json);
    });
  } catch (error) {
    throw error instanceof RuntimeError ? new CommandError(error.message) : error;
  }
}
