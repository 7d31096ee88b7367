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

/** The timeout is long because the first call may have to start the MCP server. */
const MCP_TIMEOUT_MS = 30_000;

/** A tool that could be imported. Its schemas are converted only if the user imports it. */
export interface Offer {
  operation: string;
  summary: string;
  /** The effect is `irreversible` unless the source shows that the tool is safer. */
  effect: ToolEffect;
  /** Why the tool cannot be imported, if it cannot. */
  obstacle?: string;
  build(notes: Set<string>): {
    tool: Omit<ToolDocument, 'connection' | 'effect'>;
    /** The tool's entry in an HTTP connection's `operations`. */
    route?: JsonObject;
  };
}

/** Makes a valid, unused tool name that is as close to `wanted` as possible, and adds it to `taken`. */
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
  /** The route of each operation. Routes belong in the configuration, and are never stored in the graph. */
  operations: JsonObject;
  /** Warnings for the user, each of which names its tool. */
  notes: string[];
}

/** Adds tools to a graph without replacing any that it already has. */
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
