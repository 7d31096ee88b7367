import { type RunView, type Status, statusSchema } from '@interlock/shared';
import type { RunClient, RunFilter } from '../clients/client.ts';
import { type Source, type SourceOptions, sourcesIn } from '../clients/sources.ts';
import { describeCutOff, describeHeader, describeRun } from '../terminal/describe-run.ts';
import { CommandError, EXIT, type ExitStatus } from '../terminal/exit.ts';

const PAGE_SIZE = 100;

interface RunsOptions extends SourceOptions {
  status?: string;
  find?: string;
  graph?: string;
  limit: number;
  json?: boolean;
}

interface Listed {
  run: RunView;
  text: string;
}

function statusNamed(name: string): Status | undefined {
  const status = statusSchema.safeParse(name).data;
  if (status || name === 'all') return status;
  throw new CommandError(`--status is one of ${statusSchema.options.join(', ')} or all.`);
}

async function newest(client: RunClient, filter: RunFilter, { flags, isUnattended }: Source): Promise<Listed[]> {
  const runs: Listed[] = [];
  let cursor: string | undefined;
  do {
    const page = await client.list({ ...filter, cursor, limit: Math.min(filter.limit - runs.length, PAGE_SIZE) });
    for (const { id } of page.items) {
      const run = await client.get(id);
      // On a server a run may have moved on since it was listed.
      if (!run || run.status !== (filter.status ?? run.status)) continue;
      const describe = isUnattended && run.status === 'running' && !run.setAside ? describeCutOff : describeRun;
      runs.push({ run, text: `${describeHeader(run, await client.nameOf(run))}\n${describe(run, flags)}` });
    }
    cursor = page.next;
  } while (cursor !== undefined && runs.length < filter.limit);
  return runs;
}

export async function runsCommand(options: RunsOptions): Promise<ExitStatus> {
  const { limit, find: value } = options;
  if (value?.trim() === '') throw new CommandError('--find needs a value.');
  const status = statusNamed(options.status ?? (value === undefined ? 'waiting' : 'all'));
  // One extra run is fetched to learn whether there are more.
  const filter = { status, graphId: options.graph, value, limit: limit + 1 };
  const sources = await sourcesIn(options);
  const lists = await Promise.all(
    sources.map((source) =>
      source.withClient(async (client) => {
        const listed = await newest(client, filter, source);
        if (status !== 'waiting') return listed;
        // A run that is set aside or cut off is waiting for the operator, so it is listed although its status is
        // `running`.
        const stuck: RunFilter = { ...filter, status: 'running', setAside: source.isUnattended ? undefined : true };
        return [...listed, ...(await newest(client, stuck, source))];
      }),
    ),
  );
  const found = lists.flat().sort((a, b) => b.run.startedAt - a.run.startedAt);
  const [shown, more] = [found.slice(0, limit), found.length > limit];

  const items = shown.map(({ run }) => run);
  const entries = shown.map(({ text }) => text);
  if (more) entries.push('There are older ones too: raise --limit.');
  const wanted = [status && `the status ${status}`, value && `the value ${JSON.stringify(value)}`].filter(Boolean);
  const none = wanted.length > 0 ? `No run has ${wanted.join(' and ')}.` : 'There are no runs.';
  console.log(options.json ? JSON.stringify({ items, more }) : entries.join('\n\n') || none);
  return EXIT.ok;
}
