import type { GraphDocument, Kind, NodeDocument } from '@interlock/shared';
import type { Slot } from '../form/slot.ts';

export interface FormProps<K extends Kind> {
  node: Slot<NodeDocument<K>>;
  graph: GraphDocument;
}
