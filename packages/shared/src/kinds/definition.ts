import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { nameSchema } from '../schemas/names.ts';
import type { ToolDocument } from '../schemas/tool.ts';
import type { Port } from './common.ts';
import type { Mappers } from './references.ts';

/** What a node asks a person, and what the answer counts for. */
export interface NodeQuestion {
  /** Who may answer. Without a role, the question is for the run's own user. */
  role: string | undefined;
  /** The nodes whose answerers may not answer this one. */
  notBy: string[];
  /** How many different people must approve. */
  quorum: number;
  /** The fields that the person sees (`shows`), must give on approving (`writes`), and may replace (`edits`). */
  shows: string[];
  writes: string[];
  edits: string[];
  /** The tools that the answer `approved` allows to be called once. */
  authorizes: string[];
}

/** The parallel work that a node starts. */
export interface NodeFork {
  /** Whether the node starts a branch for each port, or an item for each entry of a list. */
  into: 'branch' | 'item';
  maxConcurrent: number | undefined;
  /** The field that holds each item's entry. */
  itemField?: string;
}

/** The model that a node asks. */
export interface NodeModel {
  /** The model's name in the configuration. */
  name: string;
  /** The port by which the node leaves when the model cannot be reached. */
  failurePort: string;
}

/**
 * Everything that code outside a kind's own files may know about the kind. Every member is required, so that a new kind
 * has to consider each one. A node passed to these functions may be a draft with errors.
 */
export interface KindDefinition<Node> {
  /**
   * A run begins at a `start`, and stops at an `end`. A `loop` bounds a cycle, and a `join` closes the parallel
   * work of a fork. Any other kind is a `step`.
   */
  flow: 'start' | 'step' | 'loop' | 'join' | 'end';
  /** Lists the node's ports, required ones first. `tools` are those of the node's graph. */
  ports(node: Node, tools: Record<string, ToolDocument>): Port[];
  /**
   * The port by which the node leaves when all went well, or `false` if no port is better than another. A kind that
   * checks something must name one: without it, the common rule "A before B" asks only that A has run.
   */
  successPort: string | false;
  /** What each of the node's own keys refers to. */
  references(node: Node): Mappers<Omit<Node, 'id' | 'kind' | 'label'>>;
  /**
   * Whether the node calls the one `tool` or `subgraph` that it names, or those that a model picks from its list
   * (`by-model`). A `by-model` node asks a person for approval itself when a call needs one.
   */
  calls: 'tool' | 'subgraph' | 'by-model' | false;
  /**
   * What the node waits for from outside the run, and so what a scenario's reply to it holds: a `result` that its
   * expressions read, values for its `fields`, or only a `port`.
   */
  awaits: 'result' | 'fields' | 'port' | false;
  /** Returns the question that the node asks a person at every visit. */
  asks: ((node: Node) => NodeQuestion) | false;
  /** Returns the template that the node adds to the transcript as the assistant's words. */
  says: ((node: Node) => string | undefined) | false;
  model: ((node: Node) => NodeModel | undefined) | false;
  forks: ((node: Node) => NodeFork) | false;
}

/** Builds the schema of a kind's nodes, from its own `keys` and those that every node has. */
export function schemaOfKind<Kind extends string, Keys extends z.ZodRawShape>(
  kind: Kind,
  keys: Keys,
): z.ZodObject<
  { id: z.ZodString; kind: z.ZodLiteral<Kind>; label: z.ZodOptional<z.ZodString> } & Keys,
  z.core.$strict
> {
  return closed({ id: nameSchema, kind: z.literal(kind), label: z.string().optional(), ...keys });
}

export function defineKind<Schema extends z.ZodType>(
  schema: Schema,
  definition: KindDefinition<z.input<Schema>>,
): KindDefinition<z.input<Schema>> & { schema: Schema } {
  return { ...definition, schema };
}

/** Declares a kind that calls nothing, and waits for no person, model or other system. */
export function defineLocalKind<Schema extends z.ZodType>(
  schema: Schema,
  definition: Omit<KindDefinition<z.input<Schema>>, 'calls' | 'awaits' | 'asks' | 'model'>,
): ReturnType<typeof defineKind<Schema>> {
  return defineKind(schema, { ...definition, calls: false, awaits: false, asks: false, model: false });
}
