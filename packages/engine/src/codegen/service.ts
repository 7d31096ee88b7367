import type { Json, JsonObject, Tool, ValueSchema } from '@interlock/shared';
import { kindOf, modelOf } from '@interlock/shared';
import { known, type Plan } from '../plan/plan.ts';
import { checkInput } from '../run/input.ts';
import { valueFault } from '../values/validate.ts';
import { block, comment, key, literal, quoted } from './source.ts';
import { toolsByName } from './types.ts';

export interface ServiceFiles {
  /** The path of the exported graph. */
  graph: string;
  /** The import path of the module from `exportTypes`. With it the output is TypeScript, and without it JavaScript. */
  types?: string;
}

const UNWRITTEN = "error('This tool is not written yet.')";

/** A value of the right type, for the reader to replace. */
function placeholder(schema: ValueSchema): Json {
  const listed = schema.const ?? schema.enum?.[0];
  if (listed !== undefined) return listed;
  const [type] = [schema.type ?? (schema.properties && 'object')].flat();
  if (type === 'integer' || type === 'number') return schema.minimum ?? 0;
  if (type !== 'object') return { string: '', boolean: false, array: [], null: null }[type ?? 'null'];
  return Object.fromEntries(
    (schema.required ?? []).map((name) => [name, placeholder(schema.properties?.[name] ?? {})]),
  );
}

function sampleInput(plan: Plan): JsonObject {
  const scenario = plan.graph.scenarios.find(({ input }) => checkInput(plan, input).length === 0);
  if (scenario) return scenario.input ?? {};
  const fields = plan.graph.inputs.map((name) => known(plan.root.fields, name));
  return Object.fromEntries(fields.map(({ name, schema }) => [name, schema.default ?? placeholder(schema)]));
}

/** Returns code that gives the tool's example, or that reports an error if the example is not a valid result. */
function sampleResult(tools: Tool[]): string {
  const example = tools[0]?.example;
  if (example === undefined || tools.some(({ output }) => valueFault(output, example, 'result'))) return UNWRITTEN;
  return `(${literal(example)})`;
}

function toolFunction(name: string, tools: Tool[]): string {
  const parameters = tools.every(({ effect }) => effect === 'read') ? 'args' : 'args, { key }';
  return `${comment(tools[0]?.description)}${key(name)}: async (${parameters}) => ${sampleResult(tools)},`;
}

/** Generates a module that runs a graph with the library. Each tool is a stub that returns its example. */
export function exportService(plan: Plan, files: ServiceFiles): string {
  const tools = toolsByName(plan);
  const nodes = [...plan.graphs.values()].flatMap(({ graph }) => graph.nodes);
  const usesModels = nodes.some((node) => modelOf(node));
  const mayWait = nodes.some(
    (node) =>
      kindOf(node).asks ||
      (kindOf(node).calls === 'by-model' && tools.some(([, [tool]]) => tool?.effect === 'irreversible')),
  );
  const usesError = tools.some(([, same]) => sampleResult(same) === UNWRITTEN);

  const imports = [
    "import { readFile } from 'node:fs/promises';",
    `import { createRuntime, describeEffects, ${usesError ? 'error, ' : ''}openSqliteStore } from 'interlock';`,
    files.types && `import type { Graph } from ${quoted(files.types)};`,
  ];
  const options = [
    "store: await openSqliteStore('data/runs.db'), // Leave it out to keep runs in memory.",
    usesModels && "// To give this graph its model, import `readConfig` from 'interlock' too, and add:",
    usesModels && "// config: await readConfig('interlock.config.json'),",
    tools.length > 0 && '// Replace each result with a call to your system. Pass `key` on as its idempotency key.',
    `tools: ${block(tools.map(([name, same]) => toolFunction(name, same)))},`,
  ];
  const text = files.types ? ': string' : '';
  const answering = [
    '// A run that is `waiting` has its questions in `run.interrupts`. Answer them at any time, also after a restart.',
    `export const approve = (runId${text}, interruptId${text}) => runtime.answer(runId, interruptId, { port: 'approved' });`,
  ];
  const parts = [
    imports.filter(Boolean).join('\n'),
    `const runtime = createRuntime${files.types ? '<Graph>' : ''}(${block(options.filter((line) => line !== false))});`,
    [
      `const graph = await runtime.load(JSON.parse(await readFile(${quoted(files.graph)}, 'utf8')));`,
      '// Give each request its own key. The same key gives the same run, so a retry or a restart repeats nothing.',
      `const run = await graph.run(${literal(sampleInput(plan))}, { idempotencyKey: 'request-1' });`,
      'console.log(run.id, run.status, run.reply);',
      '// An `unknown` run has changed something, or may have, whatever its reply says. Do not try again with a new key.',
      "if (run.status === 'unknown') console.log(describeEffects(run));",
    ].join('\n'),
    ...(mayWait ? [answering.join('\n')] : []),
  ];
  return `${parts.join('\n\n')}\n`;
}
