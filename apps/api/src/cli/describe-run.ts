import type { OpenInterrupt, RunView } from '@interlock/shared';
import { answerCommandLine, type Place } from './desks/places.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { describeResult, describeValues } from './narrate.ts';
import { paint, plain } from './output.ts';

const timeOf = (at: number): string => new Date(at).toISOString().replace(/\.\d+Z$/, 'Z');

function describeInterrupt({ id, node, question, shows, answers, role, deadline }: OpenInterrupt): string[] {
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
    ...describeValues(shows),
    `  ${plain(terms.filter(Boolean).join(' · '))}`,
  ];
}

export function describeHeader({ id, graphId, mode, startedAt }: RunView): string {
  const where = mode === 'live' ? paint('red', 'Live') : 'Sandbox';
  return `${paint('bold', id)} · ${plain(graphId)} · ${where} · started ${timeOf(startedAt)}`;
}

/** How a run ended or, for one that waits, its questions and the command that answers the first. */
export function describeRun(run: RunView, place: Place): string {
  const [first] = run.interrupts;
  if (!first) return run.status === 'running' ? paint('yellow', '… running') : describeResult(run);
  const command = answerCommandLine(place, run.id, first.id, 'PORT');
  return [...run.interrupts.flatMap(describeInterrupt), paint('dim', `  To answer: ${command}`)].join('\n');
}

/** Prints where a run has got to, and gives the exit status for that. */
export function reportRun(run: RunView, options: Place & { json?: boolean }): ExitStatus {
  console.log(options.json ? JSON.stringify(run) : describeRun(run, options));
  return run.status === 'succeeded' ? EXIT.well : EXIT.notWell;
}
