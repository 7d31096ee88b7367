import type { GraphDocument, SavedGraph, Version } from '@interlock/shared';
import { fixture } from '@interlock/test-support/files';
import { expect } from 'vitest';
import type { Client } from './server.ts';

/** Returns a graph that reads the balance and says `reply`. It is quick to prove. */
export const greeter = (reply: string, rest: Partial<GraphDocument> = {}): GraphDocument => ({
  interlock: 1,
  name: 'Greeter',
  state: { n: { type: 'integer', default: 1 } },
  inputs: ['n'],
  tools: { check_balance: { effect: 'read', connection: 'bank', example: {} } },
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'read', kind: 'tool', tool: 'check_balance' },
    { id: 'done', kind: 'end', outcome: 'succeeded', reply },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'read' },
    { from: 'read', port: 'ok', to: 'done' },
  ],
  rules: [{ id: 'read-first', description: 'It reads first.', at: { node: 'done' }, require: "passed('read.ok')" }],
  ...rest,
});

/** Returns a fixture graph with `change` applied. */
export function edited(name: string, change: (document: GraphDocument) => unknown): GraphDocument {
  const document = fixture(name);
  change(document);
  return document;
}

/** Saves the next revision, and returns its number. */
export async function revise(api: Client, id: string, document: GraphDocument): Promise<number> {
  const { revision } = (await api.send<SavedGraph>(`GET /graphs/${id}`)).body;
  expect((await api.send(`PUT /graphs/${id}`, { revision, document })).status).toBe(200);
  return revision + 1;
}

export async function publish(api: Client, id: string, revision: number, rest: object = {}): Promise<Version> {
  const { status, body } = await api.send<Version>(`POST /graphs/${id}/versions`, { revision, ...rest });
  expect(status, JSON.stringify(body)).toBe(201);
  return body;
}
