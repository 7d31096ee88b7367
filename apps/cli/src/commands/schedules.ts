import { describeOccurrence, type Schedule } from '@interlock/shared';
import { allPages } from '../clients/http.ts';
import { type ServerOptions, serverFor } from '../clients/server.ts';
import { timeOf } from '../terminal/describe-run.ts';
import { EXIT, type ExitStatus } from '../terminal/exit.ts';
import { paint, plain } from '../terminal/output.ts';

function describeSchedule({ id, graphId, cron, timeZone, setBy, next: [next], problem, recent }: Schedule): string {
  return [
    `${paint('bold', plain(cron))} ${plain(timeZone)} · graph ${graphId} · set by ${plain(setBy.name)} · ${id}`,
    next === undefined ? paint('yellow', '  Paused') : `  ${timeOf(next)} Next`,
    ...(problem ? [paint('red', `  ${plain(problem)}`)] : []),
    ...recent.map((one) => `  ${timeOf(one.at)} ${plain(describeOccurrence(one))}${one.runId ? ` ${one.runId}` : ''}`),
  ].join('\n');
}

export async function schedulesCommand(
  options: ServerOptions & { graph?: string; json?: boolean },
): Promise<ExitStatus> {
  const items = await allPages<Schedule>(await serverFor(options), '/schedules', { graphId: options.graph ?? '' });
  const text = items.map(describeSchedule).join('\n\n') || 'There are no schedules.';
  console.log(options.json ? JSON.stringify({ items }) : text);
  return EXIT.ok;
}
