import type { DiffReport } from '@interlock/shared';
import { compileFile } from '../support/files.ts';
import { withProver } from '../support/prover.ts';
import { CommandError, EXIT, type ExitStatus } from '../terminal/exit.ts';
import { count, mark, paint, plain } from '../terminal/output.ts';

const SIGNS = { added: paint('green', '+'), removed: paint('red', '-'), changed: paint('yellow', '~') };

/** Reads a graph, and throws if it has errors. Exit status 1 would wrongly say that the two graphs differ. */
async function runnable(file: string): Promise<unknown> {
  const { plan, value, diagnostics } = await compileFile(file);
  if (plan) return value;
  const first = diagnostics.find(({ severity }) => severity === 'error');
  throw new CommandError(`Cannot compare ${file}, which has errors. ${first?.message}`);
}

export async function diffCommand(oldFile: string, newFile: string, { json }: { json?: boolean }): Promise<ExitStatus> {
  const [old, present] = [await runnable(oldFile), await runnable(newFile)];
  const report = await withProver((prover) => prover.diff(old, present));
  console.log(json ? JSON.stringify(report) : describe(report));
  return report.same ? EXIT.ok : EXIT.failed;
}

function describe({ same, changes, examples, caveat }: DiffReport): string {
  const verdict = same
    ? 'the two behave the same in every run'
    : `${count(examples.length, 'example')} of runs that differ`;
  return [
    `${mark(same)} ${count(changes.length, 'edit')}; ${verdict}`,
    ...changes.map(
      ({ type, message, subgraph }) =>
        `  ${SIGNS[type]} ${plain(subgraph ? `${subgraph.join('/')}: ${message}` : message)}`,
    ),
    ...examples.map(({ name }) => `  ${paint('bold', '≠')} ${plain(name)}`),
    ...(caveat ? [`  ${paint('yellow', caveat)}`] : []),
  ].join('\n');
}
