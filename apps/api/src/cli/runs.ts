import { type RunView, type Status, statusSchema } from '@interlock/shared';
import { describeHeader, describeRun } from './describe-run.ts';
import type { Desk, RunFilter } from './desks/desk.ts';
import { type Place, sourcesIn } from './desks/places.ts';
import { CannotDo, EXIT, type ExitStatus } from './exit.ts';

const PAGE_SIZE = 100;

interface RunsOptions extends Place {
  status: string;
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
  throw new CannotDo(`--status is one of ${statusSchema.options.join(', ')} or all.`);
}

async function newest(desk: Desk, filter: RunFilter, flags: string[]): Promise<Listed[]> {
  const runs: Listed[] = [];
  let cursor: string | undefined;
  do {
    const page = await desk.list({ ...filter, cursor, limit: Math.min(filter.limit - runs.length, PAGE_SIZE) });
    for (const { id } of page.items) {
      const run = await desk.get(id);
      // On a server a run may have moved on since it was listed.
      if (!run || run.status !== (filter.status ?? run.status)) continue;
      runs.push({ run, text: `${describeHeader(run, await desk.nameOf(run))}\n${describeRun(run, flags)}` });
    }
    cursor = page.next;
  } while (cursor !== undefined && runs.length < filter.limit);
  return runs;
}

export async function runsCommand(options: RunsOptions): Promise<ExitStatus> {
  const { limit } = options;
  const status = statusNamed(options.status);
  // One more than is shown, to know whether there are more.
  const filter = { status, graphId: options.graph, limit: limit + 1 };
  const sources = await sourcesIn(options);
  // A run that is set aside waits too, for the operator, though its status may be `running`.
  const filters = status === 'waiting' ? [filter, { ...filter, status: 'running' as const, setAside: true }] : [filter];
  const lists = await Promise.all(
    sources.map(({ visit, flags }) =>
      visit(async (desk) => {
        const listed: Listed[] = [];
        for (const one of filters) listed.push(...(await newest(desk, one, flags)));
        return listed;
      }),
    ),
  );
  const found = lists.flat().sort((a, b) => b.run.startedAt - a.run.startedAt);
  const [shown, more] = [found.slice(0, limit), found.length > limit];

  const items = shown.map(({ run }) => run);
  const entries = shown.map(({ text }) => text);
  if (more) entries.push('There are older ones too: raise --limit.');
  const none = status ? `No run has the status ${status}.` : 'There are no runs.';
  console.log(options.json ? JSON.stringify({ items, more }) : entries.join('\n\n') || none);
  return EXIT.well;
}
