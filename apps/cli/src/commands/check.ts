import { checkDocument } from '@interlock/api/modules/checks/service';
import { compile, describeRuleOfVerdict, type Plan, parseJson } from '@interlock/engine';
import type { Prover } from '@interlock/prover';
import type { CheckReport, RuleVerdict } from '@interlock/shared';
import { readText, reportOnEach } from '../support/files.ts';
import { withProver } from '../support/prover.ts';
import type { ExitStatus } from '../terminal/exit.ts';
import { count, describeDiagnostics, describeScript, paint, plain } from '../terminal/output.ts';

interface CheckOptions {
  json?: boolean;
  allowUnknown?: boolean;
}

const COLOURS = { proved: 'green', enforced: 'green', broken: 'red', unknown: 'yellow' } as const;

export function checkCommand(files: string[], { json, allowUnknown }: CheckOptions): Promise<ExitStatus> {
  // The last file's plan is kept to describe its rules. It cannot go in the report, which may be printed as JSON.
  let plan: Plan | undefined;
  async function checkFile(prover: Prover, file: string): Promise<CheckReport> {
    const { value, diagnostics } = parseJson(await readText(file));
    if (value === undefined) return { ok: false, fingerprint: null, diagnostics, rules: [] };
    plan = compile(value).plan;
    return checkDocument(prover, value, { allowUnknown });
  }
  return withProver((prover) =>
    reportOnEach(
      files,
      json,
      (file) => checkFile(prover, file),
      (file, report) => describe(file, report, plan),
    ),
  );
}

function describe(file: string, { ok, diagnostics, rules }: CheckReport, plan?: Plan): string {
  const totals = Object.keys(COLOURS).flatMap((kind) => {
    const { length } = rules.filter(({ verdict }) => verdict === kind);
    return length > 0 ? `${count(length, 'rule')} ${kind}` : [];
  });
  const verdicts = plan ? rules.flatMap((rule) => describeVerdict(rule, plan)) : [];
  return [describeDiagnostics(file, diagnostics, { ok, totals }), ...verdicts].join('\n');
}

function describeVerdict({ id, verdict, reason, counterexample }: RuleVerdict, plan: Plan): string[] {
  const details = [
    plain(describeRuleOfVerdict(plan, id)),
    ...(reason ? [plain(reason)] : []),
    ...(counterexample ? describeScript(counterexample) : []),
  ];
  return [
    `  ${paint(COLOURS[verdict], verdict.padEnd(8))} ${plain(id)}`,
    ...details.map((detail) => `${' '.repeat(11)}${detail}`),
  ];
}
