import type { z } from 'zod';
import type { ToolDocument } from '../schemas/tool.ts';
import type { Port } from './common.ts';
import type { Mappers } from './references.ts';

/** What a node asks a person, and what the answer counts for. */
export interface NodeQuestion {
  /** Who may answer. Without a role, the question is for the run's own user. */
  role: string | undefined;
  /** The nodes whose answerers may not answer this one. */
  notBy: string[];
  /** The fields that the person sees, those that `approved` must give, and those that it may replace. */
  shows: string[];
  writes: string[];
  edits: string[];
  /** The tools of which `approved` allows one call. */
  authorizes: string[];
}

/** The parallel work that a node starts. */
export interface NodeFork {
  /** A branch for each port, or an item for each entry of a list. */
  into: 'branch' | 'item';
  maxConcurrent: number | undefined;
  /** The field that holds each item's entry. */
  itemField?: string;
}

/** The model that a node asks. */
export interface NodeModel {
  /** Its name in the configuration. */
  name: string;
  /** The port by which the node leaves when the model cannot be reached. */
  failurePort: string;
}

/**
 * All that code outside a kind's own files may know about it. Every member is required, so a new kind has to answer
 * each question. Most answers are `false`. A node given to these functions may be a draft with errors.
 */
export interface KindDefinition<Node> {
  /**
   * No edge may lead to a `start`, and none leaves an `end`. A `loop` bounds a cycle, and a `join` closes the parallel
   * work of a fork. Any other kind is a `step`.
   */
  flow: 'start' | 'step' | 'loop' | 'join' | 'end';
  /** Required ports come first. `tools` are those of the node's graph. */
  ports(node: Node, tools: Record<string, ToolDocument>): Port[];
  /** For a kind whose work can go wrong: the port by which it leaves when all went well. */
  successPort: string | false;
  /** What each of the node's own keys refers to. */
  references(node: Node): Mappers<Omit<Node, 'id' | 'kind' | 'label'>>;
  /**
   * It calls the one `tool` or `subgraph` that it names, or those of its list that a model chooses (`by-model`).
   * A model's calls get their approval from the node itself, which asks a person when it needs one.
   */
  calls: 'tool' | 'subgraph' | 'by-model' | false;
  /**
   * What it waits for from outside the run, and so what a scenario's reply to it holds: a `result` that its
   * expressions read, values for its `fields`, or only a `port`.
   */
  awaits: 'result' | 'fields' | 'port' | false;
  /** The question that it asks a person at every visit. */
  asks: ((node: Node) => NodeQuestion) | false;
  /** The template that it adds to the transcript, as the assistant's words. */
  says: ((node: Node) => string | undefined) | false;
  model: ((node: Node) => NodeModel | undefined) | false;
  forks: ((node: Node) => NodeFork) | false;
}

export function defineKind<Schema extends z.ZodType>(
  schema: Schema,
  definition: KindDefinition<z.input<Schema>>,
): KindDefinition<z.input<Schema>> & { schema: Schema } {
  return { ...definition, schema };
}
