import { describeStandIns, describeWait, isFinal, type OpenInterrupt, type RunView } from '@interlock/shared';
import { EXIT, type ExitStatus } from './exit.ts';
import { describeActions, describeQuorum, describeResult, describeTurn, describeValues } from './narrate.ts';
import { paint, plain } from './output.ts';

export const timeOf = (at: number): string => new Date(at).toISOString().replace(/\.\d+Z$/, 'Z');

const shellWord = (text: string): string => (/^[\w./:@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

function describeInterrupt({
  id,
  node,
  question,
  shows,
  amounts,
  answers,
  role,
  turn,
  deadline,
  quorum,
  approvals,
}: OpenInterrupt): string[] {
  const ports = Object.entries(answers).map(([port, { required = [] }]) =>
    required.length > 0 ? `${port} (needs ${required.join(', ')})` : port,
  );
  const terms = [
    `Interrupt ${id} takes ${ports.join(' or ')}`,
    role !== undefined && `role ${role}`,
    deadline !== undefined && `${deadline < Date.now() ? 'expired at' : 'until'} ${timeOf(deadline)}`,
  ];
  return [
    `${paint('yellow', '… waiting')} at ${plain(node)}: ${plain(question)}`,
    ...describeValues({ ...shows, ...amounts }),
    ...describeTurn(turn),
    ...describeQuorum({ quorum, approvals }),
    `  ${plain(terms.filter(Boolean).join(' · '))}`,
  ];
}

export function describeHeader({ id, mode, standIns, startedAt }: RunView, graphName: string): string {
  const where =
    mode === 'live' ? paint('red', 'Live') : `Sandbox${standIns ? `, ${paint('yellow', 'made of stand-ins')}` : ''}`;
  return `${paint('bold', id)} · ${plain(graphName)} · ${where} · started ${timeOf(startedAt)}`;
}

/** Describes how a run ended or, if it waits, its questions and the command to answer. `flags` end that command. */
export function describeRun(run: RunView, flags: string[]): string {
  const state = describeState(run, flags);
  return run.standIns ? `${state}\n  ${paint('yellow', plain(describeStandIns(run.standIns)))}` : state;
}

const sendCommand = ({ id }: RunView, { event, key }: { event: string; key: string }, flags: string[]): string =>
  ['interlock', 'send', event, key, '--id', 'ID', '--value', 'JSON', '--run', id, ...flags].map(shellWord).join(' ');

function describeState(run: RunView, flags: string[]): string {
  const [first] = run.interrupts;
  if (isFinal(run.status)) return describeResult(run);
  if (run.setAside) {
    const advice = `  Retry or cancel it on the runs page, or with POST /api/runs/${run.id}/retry or /cancel.`;
    const why = `${paint('red', '! set aside')}: ${plain(run.setAside.reason)} Its calls may have taken effect.`;
    return [why, ...describeActions(run), paint('dim', advice)].join('\n');
  }
  const waits = (run.waitsFor ?? [])
    .filter(({ type }) => type !== 'question')
    .flatMap((wait) => [
      `${paint('yellow', '… waiting')} at ${plain(wait.node)} for ${plain(describeWait(wait, timeOf))}`,
      ...(wait.type === 'event' ? [paint('dim', plain(`  To send it: ${sendCommand(run, wait, flags)}`))] : []),
    ]);
  if (!first && waits.length === 0) return [paint('yellow', '… running'), ...describeActions(run)].join('\n');
  if (!first) {
    const later = ['interlock', 'answer', run.id, ...flags].map(shellWord).join(' ');
    return [...waits, ...describeActions(run), paint('dim', `  To take it up later: ${later}`)].join('\n');
  }
  const command = ['interlock', 'answer', run.id, first.id, 'PORT', ...flags].map(shellWord).join(' ');
  return [
    ...run.interrupts.flatMap(describeInterrupt),
    ...waits,
    ...describeActions(run),
    paint('dim', `  To answer: ${command}`),
  ].join('\n');
}

/** Describes a run that was cut off, and the command that resumes it. `flags` end that command. */
export function describeCutOff(run: RunView, flags: string[]): string {
  const command = ['interlock', 'answer', run.id, ...flags].map(shellWord).join(' ');
  return [paint('red', '! cut off'), ...describeActions(run), paint('dim', `  To take it up: ${command}`)].join('\n');
}

/** Prints a run, and returns the exit status for it. */
export function reportRun(run: RunView, flags: string[], json?: boolean): ExitStatus {
  console.log(json ? JSON.stringify(run) : describeRun(run, flags));
  return run.status === 'succeeded' ? EXIT.ok : EXIT.failed;
}
