import { readdirSync, readFileSync } from 'node:fs';
import type { Field, GraphDocument } from '@interlock/shared';

const FIXTURES = new URL('../../../../fixtures/graphs/', import.meta.url);

export const VALID_FIXTURES: string[] = readdirSync(FIXTURES, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.json') && !/^invalid|expected\.json$/.test(file))
  .map((file) => file.slice(0, -'.json'.length));

export function fixture(name: string): GraphDocument {
  return JSON.parse(readFileSync(new URL(`${name}.json`, FIXTURES), 'utf8'));
}

/** A graph that succeeds where `when` holds of its input `x`, and otherwise refuses. */
export function routed(when: string, x: Field): GraphDocument {
  return {
    interlock: 1,
    name: 'Routed',
    state: { x },
    inputs: ['x'],
    nodes: [
      { id: 'start', kind: 'start' },
      { id: 'route', kind: 'router', cases: [{ port: 'yes', when }] },
      { id: 'taken', kind: 'end', outcome: 'succeeded' },
      { id: 'declined', kind: 'end', outcome: 'refused' },
    ],
    edges: [
      { from: 'start', port: 'next', to: 'route' },
      { from: 'route', port: 'yes', to: 'taken' },
      { from: 'route', port: 'otherwise', to: 'declined' },
    ],
  };
}
