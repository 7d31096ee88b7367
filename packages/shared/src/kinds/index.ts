import { z } from 'zod';
import type { ToolDocument } from '../schemas/tool.ts';
import { classifierPorts, classifierSchema } from './classifier.ts';
import type { Port } from './common.ts';
import { endPorts, endSchema } from './end.ts';
import { fanoutPorts, fanoutSchema } from './fanout.ts';
import { foreachPorts, foreachSchema } from './foreach.ts';
import { interruptPorts, interruptSchema } from './interrupt.ts';
import { joinPorts, joinSchema } from './join.ts';
import { loopPorts, loopSchema } from './loop.ts';
import { routerPorts, routerSchema } from './router.ts';
import { sayPorts, saySchema } from './say.ts';
import { setPorts, setSchema } from './set.ts';
import { specialistPorts, specialistSchema } from './specialist.ts';
import { startPorts, startSchema } from './start.ts';
import { subgraphPorts, subgraphSchema } from './subgraph.ts';
import { toolNodeSchema, toolPorts } from './tool.ts';

export const nodeSchema = z.discriminatedUnion('kind', [
  startSchema,
  endSchema,
  setSchema,
  saySchema,
  routerSchema,
  classifierSchema,
  toolNodeSchema,
  specialistSchema,
  subgraphSchema,
  interruptSchema,
  loopSchema,
  fanoutSchema,
  foreachSchema,
  joinSchema,
]);

export type Kind = z.infer<typeof nodeSchema>['kind'];
/** A node as it is written, where empty lists and maps may be left out. */
export type NodeDocument<K extends Kind = Kind> = Extract<z.input<typeof nodeSchema>, { kind: K }>;
/** A node with every default filled in. */
export type GraphNode<K extends Kind = Kind> = Extract<z.output<typeof nodeSchema>, { kind: K }>;

type PortsOf<K extends Kind> = (node: NodeDocument<K>, tools: Record<string, ToolDocument>) => Port[];

const PORTS: { [K in Kind]: PortsOf<K> } = {
  start: startPorts,
  end: endPorts,
  set: setPorts,
  say: sayPorts,
  router: routerPorts,
  classifier: classifierPorts,
  tool: toolPorts,
  specialist: specialistPorts,
  subgraph: subgraphPorts,
  interrupt: interruptPorts,
  loop: loopPorts,
  fanout: fanoutPorts,
  foreach: foreachPorts,
  join: joinPorts,
};

export const KINDS = Object.keys(PORTS) as Kind[];

/** The ports of a node, required ones first. `tools` are those of its document. */
export function portsOf(node: NodeDocument, tools: Record<string, ToolDocument> = {}): Port[] {
  return (PORTS[node.kind] as PortsOf<Kind>)(node, tools);
}
