import type { Page, RunMove } from '@interlock/shared';
import { allPages, call } from '../clients/http.ts';
import { type ServerOptions, serverFor } from '../clients/server.ts';
import { CommandError, EXIT, type ExitStatus } from '../terminal/exit.ts';
import { paint, plain } from '../terminal/output.ts';

/** Few enough for a request to end well within its timeout. */
const RUNS_AT_ONCE = 50;

interface MoveRunsOptions extends ServerOptions {
  run?: string[];
  yes?: boolean;
  reason: string;
  json?: boolean;
}

const canMove = ({ obstacles }: RunMove): boolean => obstacles.length === 0;

function describeMove(move: RunMove): string {
  const { run, moved, obstacles, changes } = move;
  const verdict = canMove(move) ? paint('green', moved ? 'moved' : 'can move') : paint('red', 'cannot move');
  const lines = [...obstacles, ...changes].map((text) => `  ${plain(text)}`);
  return [`${paint('bold', run.id)} · version ${run.version} · ${verdict}`, ...lines].join('\n');
}

export async function moveRunsCommand(graph: string, version: number, options: MoveRunsOptions): Promise<ExitStatus> {
  const { run: only, yes, reason, json } = options;
  const server = await serverFor(options);
  const path = `/graphs/${encodeURIComponent(graph)}/versions/${version}/moves`;
  const previewed = (await allPages<RunMove>(server, path)).filter(({ run }) => only?.includes(run.id) ?? true);
  const absent = only?.find((id) => !previewed.some(({ run }) => run.id === id));
  if (absent)
    throw new CommandError(`Run ${absent} does not wait on an older version of this graph. Nothing was moved.`);

  const items = yes ? previewed.filter((move) => !canMove(move)) : previewed;
  const ids = yes ? previewed.filter(canMove).map(({ run }) => run.id) : [];
  for (let start = 0; start < ids.length; start += RUNS_AT_ONCE) {
    const runs = ids.slice(start, start + RUNS_AT_ONCE);
    items.push(...(await call<Page<RunMove>>(server, path, { runs, reason })).items);
  }

  const entries = items.map(describeMove);
  if (!yes && items.some(canMove)) entries.push('Nothing was moved. Add --yes to move those that can.');
  console.log(json ? JSON.stringify({ items }) : entries.join('\n\n') || 'No run of an older version is waiting.');
  return items.every(canMove) ? EXIT.ok : EXIT.failed;
}
