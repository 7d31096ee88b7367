import { compileFile } from '../support/files.ts';
import { withProver } from '../support/prover.ts';
import { EXIT, type ExitStatus } from '../terminal/exit.ts';
import { count, describeDiagnostics, mark, paint, plain } from '../terminal/output.ts';

export async function coverCommand(file: string, { json }: { json?: boolean }): Promise<ExitStatus> {
  const { plan, value, diagnostics } = await compileFile(file);
  if (!plan) {
    console.log(
      json ? JSON.stringify({ file, ok: false, scenarios: [], diagnostics }) : describeDiagnostics(file, diagnostics),
    );
    return EXIT.failed;
  }
  const report = await withProver((prover) => prover.cover(value));
  const { scenarios, impossible, missed, caveat } = report;
  const lines = [
    `${mark(true)} ${paint('bold', file)}: ${count(scenarios.length, 'scenario')}`,
    ...scenarios.map(({ name }) => `  ${plain(name)}`),
    ...(impossible.length > 0 ? [paint('dim', `No run can take: ${impossible.join(', ')}`)] : []),
    ...(missed.length > 0 ? [paint('yellow', `No way was found to take: ${missed.join(', ')}`)] : []),
    ...(caveat ? [paint('yellow', caveat)] : []),
  ];
  console.log(json ? JSON.stringify(report) : lines.join('\n'));
  return EXIT.ok;
}
