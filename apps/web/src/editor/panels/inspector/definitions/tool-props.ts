import type { GraphDocument, ToolDocument } from '@interlock/shared';
import type { Slot } from '../form/slot.ts';

export interface ToolProps {
  name: string;
  tool: Slot<ToolDocument>;
  graph: GraphDocument;
}
