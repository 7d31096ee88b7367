import { edgeCoverage, runScenario } from '@interlock/engine';
import type { Diagnostic, RunResult } from '@interlock/shared';
import { compileFile, readText, reportOnEach } from '../support/files.ts';
import { type ScenarioFile, scenariosIn } from '../support/scenario-file.ts';
import type { ExitStatus } from '../terminal/exit.ts';
import { describeActions } from '../terminal/narrate.ts';
import { count, describeDiagnostics, mark, paint, plain } from '../terminal/output.ts';

interface TestReport {
  ok: boolean;
  scenarios: { name: string; passed: boolean; failures: string[]; result: RunResult }[];
  coverage: { covered: number; total: number };
  /** Only a graph with errors has diagnostics here, since it cannot be simulated. */
  diagnostics?: Diagnostic[];
}

interface TestOptions {
  scenarios?: string;
  json?: boolean;
}

export async function testCommand(files: string[], { scenarios, json }: TestOptions): Promise<ExitStatus> {
  const source = scenarios === undefined ? undefined : { file: scenarios, text: await readText(scenarios) };
  return reportOnEach(files, json, (file) => testFile(file, source), describe);
}

async function testFile(file: string, source: ScenarioFile | undefined): Promise<TestReport> {
  const { plan, diagnostics } = await compileFile(file);
  if (!plan) return { ok: false, scenarios: [], coverage: { covered: 0, total: 0 }, diagnostics };
  const runs = (source ? scenariosIn(source, plan.graph) : plan.graph.scenarios).map((scenario) =>
    runScenario(plan, scenario),
  );
  const { covered, total } = edgeCoverage(
    plan,
    runs.map(({ events }) => events),
  );
  return {
    ok: runs.every(({ passed }) => passed),
    scenarios: runs.map(({ name, passed, failures, result }) => ({ name, passed, failures, result })),
    coverage: { covered, total },
  };
}

function describe(file: string, { ok, scenarios, coverage, diagnostics }: TestReport): string {
  if (diagnostics) return describeDiagnostics(file, diagnostics);
  if (scenarios.length === 0) return `${paint('yellow', '–')} ${paint('bold', file)}: no scenarios`;
  const passes = scenarios.filter(({ passed }) => passed).length;
  const summary = `${passes} of ${count(scenarios.length, 'scenario')} passed, ${coverage.covered} of ${count(coverage.total, 'edge')} covered`;
  const lines = scenarios.flatMap(({ name, passed, failures, result }) => [
    `  ${mark(passed)} ${plain(name)}`,
    ...failures.map((failure) => `      ${plain(failure)}`),
    ...(passed ? [] : describeActions(result).map((line) => `    ${line}`)),
    ...(passed || result.path.length === 0 ? [] : [`      ${paint('dim', `Path: ${result.path.join(' → ')}`)}`]),
  ]);
  return [`${mark(ok)} ${paint('bold', file)}: ${summary}`, ...lines].join('\n');
}
