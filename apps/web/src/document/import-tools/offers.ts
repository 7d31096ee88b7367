import {
  type GraphDocument,
  type JsonObject,
  nameSchema,
  type OfferedTool,
  type ToolDocument,
  type ToolEffect,
} from '@interlock/shared';
import type { TakenNames } from '../free-name.ts';
import { namespaceOf } from '../namespaces.ts';
import { acceptedSchema } from './schema.ts';

/** A first call may have to start the server. */
const MCP_TIMEOUT_MS = 30_000;

/** A tool that could be imported. Its schemas are worked out only if it is. */
export interface Offer {
  operation: string;
  summary: string;
  /** `irreversible` unless it is known to be less. */
  effect: ToolEffect;
  /** Why it cannot be imported. */
  obstacle?: string;
  build(notes: Set<string>): {
    tool: Omit<ToolDocument, 'connection' | 'effect'>;
    /** Its entry in an HTTP connection's `operations`. */
    route?: JsonObject;
  };
}

/** A name that a tool can have, as like `wanted` as can be and not among `taken`, to which it is added. */
export function claimName(wanted: string, taken: TakenNames & { add(name: string): unknown }): string {
  const stem = wanted.replace(/\W+/g, '_').replace(/^_+|_+$/g, '') || 'tool';
  let name = stem;
  for (let count = 2; taken.has(name) || !nameSchema.safeParse(name).success; count++) name = `${stem}_${count}`;
  taken.add(name);
  return name;
}

export function offerOf({ name, description = '', effect, input, output }: OfferedTool): Offer {
  return {
    operation: name,
    summary: description,
    effect: effect ?? 'irreversible',
    obstacle: name in Object.prototype ? 'Its name is a reserved word.' : undefined,
    build: (notes) => ({
      tool: {
        description,
        input: acceptedSchema(input, { root: input, side: 'input', notes }),
        output: acceptedSchema(output, { root: output ?? {}, side: 'output', notes }),
        timeoutMs: MCP_TIMEOUT_MS,
      },
    }),
  };
}

export interface Imported {
  graph: GraphDocument;
  /** Operation → its route, for the configuration. None of it enters the graph. */
  operations: JsonObject;
  /** What the user should know, each with the name of its tool. */
  notes: string[];
}

/** Adds tools to a graph, and replaces none that it has. */
export function importTools(graph: GraphDocument, connection: string, offers: Offer[]): Imported {
  const before = namespaceOf({ root: graph, path: [] }, 'tool');
  const added = new Set<string>();
  const taken = { has: (name: string) => added.has(name) || before.has(name), add: (name: string) => added.add(name) };
  const tools = { ...graph.tools };
  const imported: Imported = { graph: { ...graph, tools }, operations: {}, notes: [] };
  for (const { operation, effect, build } of offers) {
    const name = claimName(operation, taken);
    const notes = new Set<string>();
    const { tool, route } = build(notes);
    tools[name] = { effect, connection, ...(name !== operation && { operation }), ...tool };
    if (route) imported.operations[operation] = route;
    imported.notes.push(...[...notes].map((note) => `${name}: ${note}`));
  }
  return imported;
}
