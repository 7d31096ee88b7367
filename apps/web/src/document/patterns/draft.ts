import { compile } from '@interlock/engine';
import {
  ANY_PORT,
  type Field,
  type GraphDocument,
  type Kind,
  type NodeDocument,
  portsOf,
  type Rule,
  type ToolDocument,
} from '@interlock/shared';
import { nameProblem } from '../definitions.ts';
import { toolOperationsOf } from '../dependencies.ts';
import { connect, type Exit, targetOf } from '../edges.ts';
import { freeName } from '../free-name.ts';
import { nameFrom } from '../label.ts';
import { namespaceOf, type Place } from '../namespaces.ts';
import { idStemOf } from '../new-node.ts';
import { changeAt, graphAt, own } from '../path.ts';
import { findNode } from '../subjects.ts';

type Settings = { [K in Kind]: Omit<NodeDocument<K>, 'id' | 'label'> }[Kind];

/** The compiler warns of two tools whose names differ only in a number. */
const unnumbered = (name: string): string => name.replace(/[\d_]/g, '');

const PARALLEL_ERRORS = ['bad-branch', 'unsafe-parallel', 'racy-rule'];

/** Counts the errors that come of putting steps inside parallel work that cannot go there. */
export const parallelErrors = (document: GraphDocument): number =>
  compile(document).diagnostics.filter(({ code }) => PARALLEL_ERRORS.includes(code)).length;

/** Names the irreversible tool that a node calls, if it calls one. */
export function irreversibleAt(graph: GraphDocument, id: string): string | undefined {
  const node = findNode(graph, id);
  return node?.kind === 'tool' && own(graph.tools, node.tool)?.effect === 'irreversible' ? node.tool : undefined;
}

/** A document to which a pattern is being added. Everything that is added gets a name that is free. */
export class Draft implements Place {
  root: GraphDocument;
  readonly path: readonly string[];

  constructor({ root, path }: Place) {
    this.root = root;
    this.path = path;
  }

  get graph(): GraphDocument {
    return graphAt(this.root, this.path) ?? this.root;
  }

  edit(change: (graph: GraphDocument) => GraphDocument): void {
    this.root = changeAt(this.root, this.path, change);
  }

  node(label: string, settings: Settings): string {
    const id = freeName(nameFrom(label) ?? idStemOf(settings.kind), namespaceOf(this, 'node'));
    const { kind, ...rest } = settings;
    this.edit((graph) => ({ ...graph, nodes: [...graph.nodes, { id, kind, label, ...rest } as NodeDocument] }));
    return id;
  }

  wire(from: string, port: string, to: string): void {
    this.edit((graph) => connect(graph, { from, port, to }));
  }

  field(wanted: string, field: Field): string {
    const taken = namespaceOf(this, 'field');
    const stem = nameProblem('field', wanted, []) ? `the_${wanted}` : wanted;
    const name = freeName(stem, taken);
    this.edit((graph) => ({ ...graph, state: { ...graph.state, [name]: field } }));
    return name;
  }

  /** Shares an equal tool of this graph. Otherwise the name is free in every graph, since it is also the operation. */
  tool(wanted: string, tool: ToolDocument): string {
    const used = toolOperationsOf(this.root).flatMap((use) => [use.tool, use.operation].map(unnumbered));
    for (let count = 0; ; count++) {
      const name = count === 0 ? wanted : `${wanted}_${(count + 10).toString(36)}`;
      if (JSON.stringify(own(this.graph.tools, name)) === JSON.stringify(tool)) return name;
      if (used.includes(unnumbered(name)) || namespaceOf(this, 'tool').has(name)) continue;
      this.edit((graph) => ({ ...graph, tools: { ...graph.tools, [name]: tool } }));
      return name;
    }
  }

  rule(wanted: string, rule: Omit<Rule, 'id'>): void {
    const taken = namespaceOf(this, 'rule');
    let id = wanted;
    for (let number = 2; taken.has(id); number++) id = `${wanted}-${number}`;
    this.edit((graph) => ({ ...graph, rules: [...(graph.rules ?? []), { id, ...rule }] }));
  }

  /**
   * The node that a pattern after `exit` leads on to. An open port gets an end, so that the pattern is complete. After
   * a failure, the run goes where it went before, or ends as it did.
   */
  next(exit: Exit): string {
    const { graph } = this;
    const node = findNode(graph, exit.from);
    const failure = node && portsOf(node, graph.tools).find(({ name }) => name === exit.port)?.unwired;
    const handler = failure && exit.port !== 'unknown' ? targetOf(graph, { ...exit, port: ANY_PORT }) : undefined;
    return (
      targetOf(graph, exit) ??
      handler ??
      this.node(failure ? 'Stopped' : 'Done', { kind: 'end', outcome: failure ?? 'succeeded' })
    );
  }

  /**
   * The node at which the rule of a pattern after `exit` is checked. That is the next node, if it is an irreversible
   * call to which no other way leads. Otherwise the pattern gets a last step of its own, so that a payment which is
   * added after the pattern also comes after its rule.
   */
  guarded(exit: Exit, label: string): string {
    const next = this.next(exit);
    const isShared = this.graph.edges.some(
      ({ from, port, to }) => to === next && (from !== exit.from || port !== exit.port),
    );
    return isShared || !irreversibleAt(this.graph, next) ? this.stepBefore(next, label) : next;
  }

  /** The node from which the path goes on, when a pattern's `last` node leads to what `guarded` gave. */
  endOf(last: string, guarded: string): string {
    return irreversibleAt(this.graph, guarded) ? last : guarded;
  }

  /** Adds a step that does nothing, at which ways can meet. */
  private stepBefore(next: string, label: string): string {
    const id = this.node(label, { kind: 'set' });
    this.wire(id, 'next', next);
    return id;
  }
}
