import { compile, importScenariosCsv, parseJson, type ScenarioImport } from '@interlock/engine';
import { type Graph, listed, type Scenario } from '@interlock/shared';
import { CommandError } from '../terminal/exit.ts';
import { plain } from '../terminal/output.ts';

export interface ScenarioFile {
  file: string;
  text: string;
}

/** Reads scenarios from JSON or CSV. An empty file is refused, so that a pipeline cannot pass by testing nothing. */
export function scenariosIn({ file, text }: ScenarioFile, graph: Graph): Scenario[] {
  const isJson = /\.json$/i.test(file) || (!/\.[ct]sv$/i.test(file) && /^\s*[[{]/.test(text));
  const { scenarios, problems, leftOut } = isJson ? readList(text, graph) : importScenariosCsv(text, graph);
  if (problems.length > 0) throw new CommandError([`Cannot use the scenarios in ${file}:`, ...problems].join('\n  '));
  if (scenarios.length === 0) throw new CommandError(`There are no scenarios in ${file}.`);
  if (leftOut.length > 0) {
    const headers = listed(leftOut.map((header) => JSON.stringify(header)));
    console.error(plain(`note: Left out the ${leftOut.length > 1 ? 'columns' : 'column'} ${headers} of ${file}.`));
  }
  return scenarios;
}

function readList(text: string, graph: Graph): ScenarioImport {
  const parsed = parseJson(text);
  const { plan, diagnostics }: ReturnType<typeof compile> =
    parsed.value === undefined ? parsed : compile({ ...graph, scenarios: parsed.value });
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  return { scenarios: plan?.graph.scenarios ?? [], problems: errors.map(({ message }) => message), leftOut: [] };
}
