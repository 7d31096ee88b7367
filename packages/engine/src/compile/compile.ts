import {
  type Diagnostic,
  type DiagnosticCode,
  diagnostic,
  forkOf,
  type Graph,
  type GraphDocument,
  type GraphNode,
  hasErrors,
  kindOf,
  questionOf,
  referencesOf,
} from '@interlock/shared';
import { readDocument } from '../document/read.ts';
import { type Reading, reread } from '../document/reread.ts';
import { ExpressionCache } from '../expressions/cache.ts';
import { behaviourOf } from '../kinds/index.ts';
import { EXPANSION_LIMITS, WORK_LIMITS } from '../limits.ts';
import { describeNode } from '../naming/names.ts';
import { type CompilationUnit, CompileContext, report, TooManyErrors } from '../plan/compile-context.ts';
import { inputSchema } from '../plan/field-schemas.ts';
import { type GraphPlan, known, type NodePlan, type Plan } from '../plan/plan.ts';
import { markRetryLoops } from '../plan/retry-loops.ts';
import { metered, overLimit, spend, WorkLimitError } from '../values/work.ts';
import { assignBranches } from './branches.ts';
import { checkAcrossGraphs } from './checks/across-graphs.ts';
import { checkLoops } from './checks/cycles.ts';
import { checkParallelWork } from './checks/parallel.ts';
import { checkUnsetFields } from './checks/unset.ts';
import { warn } from './checks/warnings.ts';
import { compileEvents } from './events.ts';
import { compileFields } from './fields.ts';
import { compileQuotas, quotasOf } from './quotas.ts';
import { compileRules } from './rules.ts';
import { compileTools } from './tools.ts';
import { declareNodes, flowOrder, wire } from './wiring.ts';

function compileNode(unit: CompilationUnit, source: GraphNode): NodePlan {
  spend(500);
  const context = new CompileContext(unit, 'node', source.id, () => describeNode(unit.plan.graph, source.id));
  const behaviour = behaviourOf(source);
  const spec = behaviour.compile(source, context);
  const { uses } = context;
  const fields = [...new Set([...uses.reads, ...uses.writes])];
  return {
    id: source.id,
    source,
    definition: kindOf(source),
    question: questionOf(source),
    forks: forkOf(source),
    settles: referencesOf(source, 'tool', 'settle'),
    behaviour,
    spec,
    uses,
    fields,
    ports: known(unit.ports, source.id),
    next: new Map(),
    rules: [],
    branch: undefined,
    join: undefined,
    resets: [],
    flowIndex: 0,
    isRetryLoop: false,
    startsRoundOf: [],
  };
}

function compileParts(unit: CompilationUnit): void {
  const { graph, nodes, watchedNodes, watchedFields } = unit.plan;
  declareNodes(unit);
  compileFields(unit);
  compileEvents(unit);
  compileTools(unit);
  for (const node of graph.nodes) if (!nodes.has(node.id)) nodes.set(node.id, compileNode(unit, node));
  compileRules(unit);
  compileQuotas(unit);
  wire(unit);
  for (const { id, source } of nodes.values()) {
    if (source.kind === 'loop' && source.resetBy !== undefined) nodes.get(source.resetBy)?.resets.push(id);
  }
  for (const id of watchedNodes) for (const field of nodes.get(id)?.fields ?? []) watchedFields.add(field);
}

/** Checks a graph's shape. A check is skipped after errors that would mislead it, so a mistake gives one error. */
function checkFlow(unit: CompilationUnit): void {
  const found = (...codes: DiagnosticCode[]): boolean => unit.diagnostics.some(({ code }) => codes.includes(code));
  const namesAreSound = !found('duplicate-id', 'unknown-reference', 'bad-start');
  const order = flowOrder(unit);
  const branchFaults = assignBranches(unit, order);
  if (namesAreSound && !found('unwired-port', 'port-wired-twice')) {
    for (const { message, ...place } of branchFaults) report(unit, 'bad-branch', message, place);
  }
  if (branchFaults.length > 0) for (const node of order) node.branch = undefined;
  if (!found('bad-branch')) checkLoops(unit);
  if (namesAreSound && branchFaults.length === 0) {
    checkUnsetFields(unit, order);
    checkParallelWork(unit, order);
  }
  // Warnings wait until there are no errors, because an error can make parts look unused or unreachable.
  if (hasErrors(unit.diagnostics)) return;
  warn(unit, order);
  markRetryLoops(unit.plan, order);
}

/** Compiles a graph and then its subgraphs, and adds a unit for each to `units`. */
function compileGraph(
  graph: Graph,
  path: string[],
  units: Map<string, CompilationUnit>,
  expressions: ExpressionCache,
  outer?: CompilationUnit,
): void {
  spend(5000);
  const plan: GraphPlan = {
    key: path.join('/'),
    path,
    graph,
    fields: new Map(),
    input: inputSchema(graph),
    tools: new Map(),
    events: new Map(outer?.plan.events),
    nodes: new Map(),
    start: '',
    endRules: [],
    watchedNodes: new Set(),
    watchedFields: new Set(),
    countedNodes: new Set(),
    countedTools: new Set(),
    countedApprovals: new Set(),
    timedNodes: new Set(),
    readsClock: false,
  };
  const findGraph: CompilationUnit['findGraph'] = (name) => {
    const own = graph.subgraphs[name];
    return own ? { key: [...path, name].join('/'), graph: own } : outer?.findGraph(name);
  };
  const unit: CompilationUnit = {
    plan,
    ports: new Map(),
    findGraph,
    named: new Set(),
    expressions,
    diagnostics: [],
    reported: outer?.reported ?? new Map(),
  };
  units.set(plan.key, unit);
  compileParts(unit);
  checkFlow(unit);
  for (const [name, subgraph] of Object.entries(graph.subgraphs))
    compileGraph(subgraph, [...path, name], units, expressions, unit);
}

interface Compiled {
  plan?: Plan;
  diagnostics: Diagnostic[];
}

/**
 * Checks a graph document and compiles it to a plan, which can be run, simulated or proved. `plan` is absent if the
 * document has errors. Errors come before warnings in `diagnostics`.
 *
 * @example
 * const { plan, diagnostics } = compile(JSON.parse(await readFile('transfer.json', 'utf8')));
 * if (!plan) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
 */
export function compile(document: unknown): Compiled {
  const { graph, diagnostics } = readDocument(document);
  return graph ? compileRead(graph, new ExpressionCache()) : { diagnostics };
}

/**
 * Returns a `compile` for an editor, which reuses its work on the parts that an edit left alone. It recognises those
 * parts by identity, so the documents given to it must never be changed in place.
 */
export function createRecompiler(): (document: GraphDocument) => Compiled {
  let earlier: (Reading & { expressions: ExpressionCache }) | undefined;
  return (document) => {
    const quick = earlier && reread(document, earlier);
    const { graph, diagnostics } = quick ? { graph: quick, diagnostics: [] } : readDocument(document);
    if (!graph) return { diagnostics };
    const expressions = (quick && earlier?.expressions) || new ExpressionCache();
    earlier = { document, graph, expressions };
    return compileRead(graph, expressions);
  };
}

/** Compiles a document into `units`. Returns a message if a limit on work or on errors stopped the compiler. */
function compileWithinLimits(
  graph: Graph,
  units: Map<string, CompilationUnit>,
  expressions: ExpressionCache,
): string | undefined {
  try {
    metered(WORK_LIMITS.compile, () => {
      compileGraph(graph, [], units, expressions);
      checkAcrossGraphs(units);
      // A schema check does not throw when it passes the limit, so the limit is tested once more at the end.
      spend(0);
    });
    return undefined;
  } catch (thrown) {
    if (thrown instanceof WorkLimitError) return `Checking this graph ${overLimit(WORK_LIMITS.compile)}. Split it up.`;
    if (!(thrown instanceof TooManyErrors)) throw thrown;
    return `There are more errors than the limit of ${EXPANSION_LIMITS.errors} that are listed. Correct these to see the rest.`;
  }
}

function compileRead(graph: Graph, expressions: ExpressionCache): Compiled {
  const units = new Map<string, CompilationUnit>();
  const stopped = compileWithinLimits(graph, units, expressions);
  const diagnostics = [...units.values()].flatMap((unit) => unit.diagnostics);
  if (stopped) diagnostics.push(diagnostic('invalid-document', stopped));
  diagnostics.sort((a, b) => Number(a.severity === 'warning') - Number(b.severity === 'warning'));
  if (hasErrors(diagnostics)) return { diagnostics };
  const graphs = new Map([...units].map(([key, { plan }]) => [key, plan]));
  const noCalls = Object.fromEntries(Object.keys(graph.tools).map((name) => [name, 0]));
  const tools = [...graphs.values()].flatMap((one) => [...one.tools.values()]);
  const hasIrreversibleTool = tools.some(({ tool }) => tool.effect === 'irreversible');
  const hasUndo = tools.some(({ undo }) => undo);
  const receives = [...graphs.values()].some((one) => one.graph.nodes.some(({ kind }) => kind === 'receive'));
  const quotas = quotasOf(graphs.values());
  return {
    plan: { receives, graph, root: known(graphs, ''), graphs, noCalls, quotas, hasIrreversibleTool, hasUndo },
    diagnostics,
  };
}
