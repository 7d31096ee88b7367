import type { GraphDocument } from '@interlock/shared';
import { createGraph } from '../../api/graphs.ts';
import { toast } from '../../ui/toast.tsx';
import { graphUrl, navigate } from '../navigation/route.ts';

/** Saves a document as a new graph and opens it. If the server refuses it, this shows a message and returns false. */
export async function createAndOpen(document: GraphDocument): Promise<boolean> {
  try {
    navigate(graphUrl((await createGraph(document)).id));
    return true;
  } catch (error) {
    toast(`The graph could not be created. ${(error as Error).message}`, { tone: 'danger' });
    return false;
  }
}
