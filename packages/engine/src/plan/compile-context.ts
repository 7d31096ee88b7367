import {
  type Diagnostic,
  type DiagnosticCode,
  didYouMean,
  type Graph,
  type Place,
  type Port,
  quoted,
  spaced,
  titleOfTool,
  type ValueSchema,
} from '@interlock/shared';
import type { ExpressionCache } from '../expressions/cache.ts';
import { DURATION, TIMESTAMP } from '../expressions/cel.ts';
import { jsonTypeOf } from '../expressions/convert.ts';
import { type Expression, readsClock } from '../expressions/expression.ts';
import {
  choose,
  ExpressionError,
  meantBy,
  type Range,
  type Reference,
  type Variables,
} from '../expressions/references.ts';
import { type Hole, splitTemplate, type Template } from '../expressions/template.ts';
import { EXPANSION_LIMITS } from '../limits.ts';
import { describeField, describeNode, describeTool } from '../naming/names.ts';
import { describeSetting, diagnosticAt, type Opening } from '../naming/places.ts';
import { holdsSecret, PROBLEM_SCHEMA, TRANSCRIPT_SCHEMA, TYPE_WORDS } from '../values/schemas.ts';
import { spend } from '../values/work.ts';
import type { GraphPlan, Uses } from './plan.ts';

export type Path = (string | number)[];

/** The state of compiling one graph. The document and each of its subgraphs have a unit of their own. */
export interface CompilationUnit {
  plan: GraphPlan;
  /** The ports of each node. They are listed before any node is compiled. */
  ports: Map<string, Map<string, Port>>;
  /** Finds a subgraph by name, first in this graph and then in the graphs around it, nearest first. */
  findGraph(name: string): { key: string; graph: Graph } | undefined;
  /** The fields that are mentioned anywhere. The others get the warning `unused-field`. */
  named: Set<string>;
  expressions: ExpressionCache;
  diagnostics: Diagnostic[];
  /** The diagnostics reported so far in the whole document. Errors are under `error`, and warnings under their code. */
  reported: Map<string, Set<string>>;
}

/** Stops the compiler at the limit on errors, since each further error may cost a search for a similar name. */
export class TooManyErrors extends Error {}

/** Reports a diagnostic. Its message opens with the subgraph, if it is in one, and with whatever `opening` gives. */
export function report(
  unit: CompilationUnit,
  code: DiagnosticCode,
  detail: string,
  place: Place = {},
  opening: Opening = {},
): void {
  const { path, graph } = unit.plan;
  const found =
    path.length === 0
      ? diagnosticAt(code, detail, place, opening)
      : diagnosticAt(code, detail, { subgraph: path, ...place }, { subgraph: graph, ...opening });
  spend(100 + 10 * found.message.length);
  const isError = found.severity === 'error';
  const messages = unit.reported.get(isError ? 'error' : code) ?? new Set();
  unit.reported.set(isError ? 'error' : code, messages);
  // A rule on several tools is compiled once for each, so the same message can come up again.
  const key = [
    unit.plan.key,
    place.node,
    place.tool,
    place.rule,
    place.event,
    place.field,
    place.path,
    found.message,
  ].join('\n');
  if (messages.has(key)) return;
  if (isError && messages.size === EXPANSION_LIMITS.errors) throw new TooManyErrors();
  if (messages.size === EXPANSION_LIMITS.warnings) return;
  messages.add(key);
  unit.diagnostics.push(found);
}

/** Reports a diagnostic whose message opens with the title of its node. */
export function reportAtNode(
  unit: CompilationUnit,
  code: DiagnosticCode,
  detail: string,
  place: Place & { node: string },
): void {
  report(unit, code, detail, place, {
    part: describeNode(unit.plan.graph, place.node),
    setting: describeSetting(place),
  });
}

/** Reports a diagnostic whose message opens with the title of its tool. */
export function reportAtTool(
  unit: CompilationUnit,
  code: DiagnosticCode,
  detail: string,
  place: Place & { tool: string },
): void {
  report(unit, code, detail, place, { part: `the tool ${describeTool(place.tool)}` });
}

/**
 * Says that nothing is called `name`. A misspelling is shown as it is typed. Any other name is most likely that of
 * something deleted, which a person knew by its title.
 */
export function describeUnknown(
  what: string,
  name: string,
  known: Iterable<string>,
  advice = 'Choose another, or add it.',
): { detail: string; meant?: string } {
  const meant = meantBy(name, known);
  if (meant !== undefined) return { detail: `There is no ${what} "${name}". ${didYouMean(meant)}`, meant };
  const isTitled = ['node', 'tool', 'subgraph'].includes(what);
  return { detail: `There is no ${what} ${quoted(isTitled ? titleOfTool(name) : spaced(name))}. ${advice}` };
}

/** A sentence that offers these ports or arguments. */
export const chooseAmong = (names: Iterable<string>): string =>
  choose(
    [...names].map((name) => quoted(spaced(name))),
    'Remove it.',
  );

export interface ExpressionOptions {
  /** The variables that the expression sees besides the fields, such as `result`. */
  sees?: Record<string, ValueSchema>;
  /** The schema of the field or argument that receives the value. */
  into?: ValueSchema;
  /** The CEL type that the value must have, where no schema can say that, and the words for it. */
  gives?: { type: string; words: string };
  /** The value is an argument, so a secret may flow into it if `into` is `writeOnly`. */
  isArgument?: boolean;
}

const NO_VARIABLES: Variables = new Map();
const GIVEN: Record<string, ValueSchema> = { problem: PROBLEM_SCHEMA, transcript: TRANSCRIPT_SCHEMA };
const isNumeric = (type: string): boolean => type === 'integer' || type === 'number';

/**
 * The context in which one node, tool or rule is compiled. It checks the names that the part refers to, reports
 * diagnostics at the part's location, and records what the part uses.
 */
export class CompileContext {
  readonly uses: Uses = { reads: new Set(), writes: new Set(), sureWrites: new Map(), calls: [], graphs: [] };
  readonly unit: CompilationUnit;
  private readonly owner: 'node' | 'tool' | 'rule' | 'quota';
  private readonly name: string;
  private readonly describe: () => string;

  /** `describe` names the part in a message. It is called only if there is something to report. */
  constructor(unit: CompilationUnit, owner: 'node' | 'tool' | 'rule' | 'quota', name: string, describe: () => string) {
    this.unit = unit;
    this.owner = owner;
    this.name = name;
    this.describe = describe;
  }

  report(code: DiagnosticCode, detail: string, path: Path, place: Place = {}): void {
    const opening = { part: this.describe(), setting: describeSetting({ [this.owner]: this.name, path }) };
    report(this.unit, code, detail, { ...place, [this.owner]: this.name, path }, opening);
  }

  /** Reports a name that is not one of `known`. */
  unknown(what: string, name: string, known: Iterable<string>, path: Path, place: Place = {}, advice?: string): void {
    const { detail, ...near } = describeUnknown(what, name, known, advice);
    this.report('unknown-reference', detail, path, { ...place, ...near });
  }

  /** Looks a name up, and reports it if it is not there. */
  find<Value>(
    what: string,
    among: ReadonlyMap<string, Value>,
    name: string,
    path: Path,
    place: Place = {},
  ): Value | undefined {
    const found = among.get(name);
    if (found === undefined) this.unknown(what, name, among.keys(), path, place);
    return found;
  }

  field(name: string, path: Path): ValueSchema | undefined {
    this.unit.named.add(name);
    return this.find('field', this.unit.plan.fields, name, path, { field: name })?.schema;
  }

  read(name: string, path: Path, place: Place = {}, secretAllowed = false): void {
    if (!this.field(name, path)) return;
    this.uses.reads.add(name);
    if (this.unit.plan.fields.get(name)?.secret && !secretAllowed) this.leak(name, path, { ...place, field: name });
  }

  /** Records that the part may write a field. With a `port`, the write is sure to happen on leaving by that port. */
  write(name: string, path: Path, port?: string): ValueSchema | undefined {
    const schema = this.field(name, path);
    if (!schema) return undefined;
    this.uses.writes.add(name);
    if (port !== undefined) {
      const sure = this.uses.sureWrites.get(port) ?? [];
      sure.push(name);
      this.uses.sureWrites.set(port, sure);
    }
    return schema;
  }

  condition(source: string, path: Path, sees?: ExpressionOptions['sees']): Expression {
    return this.expression(source, path, { sees, into: { type: 'boolean' } });
  }

  /** Compiles an expression. A faulty one is reported and replaced by `null`, so that the rest can still be checked. */
  expression(source: string, path: Path, options: ExpressionOptions = {}, offset = 0): Expression {
    const shifted = ({ start, end }: Range): Range => ({ start: start + offset, end: end + offset });
    try {
      const expression = this.unit.expressions.compile(source, this.variables(options.sees));
      if (options.into) checkType(expression, options.into);
      if (!options.gives && readsClock(expression)) checkStorable(expression, options.into);
      if (options.gives && ![options.gives.type, 'dyn'].includes(expression.type))
        throw new ExpressionError(`This must give ${options.gives.words}. Change it.`);
      for (const reference of expression.references) this.note(reference, path, shifted(reference), options);
      return expression;
    } catch (thrown) {
      this.badExpression(thrown, path, (range = { start: 0, end: source.length }) => shifted(range));
      return this.unit.expressions.compile('null', NO_VARIABLES);
    }
  }

  template(text: string, path: Path): Template {
    let parts: (string | Hole)[] = [];
    try {
      parts = splitTemplate(text);
    } catch (thrown) {
      this.badExpression(thrown, path, (range) => range);
    }
    return parts.map((part) => (typeof part === 'string' ? part : this.expression(part.source, path, {}, part.offset)));
  }

  private badExpression(thrown: unknown, path: Path, locate: (range?: Range) => Range | undefined): void {
    if (!(thrown instanceof ExpressionError)) throw thrown;
    this.report('bad-expression', thrown.message, path, { range: locate(thrown.range) });
  }

  private leak(name: string, path: Path, place: Place): void {
    this.report(
      'secret-leak',
      `${describeField(this.unit.plan.graph, name)} is a secret. Pass it only to a tool’s argument that is marked as a secret too.`,
      path,
      place,
    );
  }

  private variables(sees: Record<string, ValueSchema> = {}): Variables {
    const { fields } = this.unit.plan;
    const own = (among: Record<string, ValueSchema>, name: string): ValueSchema | undefined =>
      Object.hasOwn(among, name) ? among[name] : undefined;
    return {
      get: (name) => own(sees, name) ?? fields.get(name)?.schema ?? own(GIVEN, name),
      *keys(): Iterable<string> {
        yield* Object.keys({ ...GIVEN, ...sees });
        yield* fields.keys();
      },
    };
  }

  private note(
    reference: Reference,
    path: Path,
    range: Range,
    { into, isArgument, sees = {} }: ExpressionOptions,
  ): void {
    const { plan, ports } = this.unit;
    const { name } = reference;
    plan.readsClock ||= reference.type === 'now' || reference.type === 'since';
    if (reference.type === 'variable') {
      const intoSecret = holdsSecret(into);
      if (plan.fields.has(name) && !Object.hasOwn(sees, name))
        this.read(name, path, { range }, intoSecret && isArgument);
      else if (holdsSecret(reference.schema) && !intoSecret) this.leak(reference.text, path, { range });
    } else if (reference.type === 'calls' || reference.type === 'approvers') {
      this.find('tool', plan.tools, name, path, { range });
      (reference.type === 'calls' ? plan.countedTools : plan.countedApprovals).add(name);
    } else if (reference.type !== 'now') {
      const own = this.find('node', ports, name, path, { range });
      if (own && reference.port !== undefined && !own.has(reference.port)) {
        const what = `port of ${describeNode(plan.graph, name)} called`;
        this.unknown(what, reference.port, own.keys(), path, { range }, chooseAmong(own.keys()));
      }
      (reference.type === 'since' ? plan.timedNodes : plan.watchedNodes).add(name);
      if (reference.type === 'visited') plan.countedNodes.add(name);
    }
  }
}

function checkType(expression: Expression, into: ValueSchema): void {
  const actual = jsonTypeOf(expression.type);
  const wanted = [into.type ?? []].flat();
  if (!actual || wanted.length === 0) return;
  if (wanted.some((type) => type === actual || (isNumeric(type) && isNumeric(actual)))) return;
  const needed = wanted.map((type) => TYPE_WORDS[type]).join(' or ');
  throw new ExpressionError(`This gives ${TYPE_WORDS[actual]}, but ${needed} is needed here. Change it.`);
}

/** A duration has no JSON, and a time is written as text. */
function checkStorable({ type }: Expression, into: ValueSchema | undefined): void {
  if (type === DURATION) {
    throw new ExpressionError(
      "This gives a duration. Compare it with one such as duration('5m'), or convert it with .getSeconds() or string().",
    );
  }
  if (type === TIMESTAMP && ![into?.type ?? 'string'].flat().includes('string'))
    throw new ExpressionError('This gives a time, which is kept as text. Compare it, or convert it with int().');
}
