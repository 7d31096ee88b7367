import { locate } from '@interlock/shared';
import { useDocument } from '../../state/document.ts';
import { titleOf } from '../canvas/drawing/describe.ts';

/** What the card of a node says; its path where the graph no longer has it. */
export function titleAt(nodePath: string): string {
  const found = locate(useDocument.getState().document, nodePath);
  return found ? titleOf(found.node) : nodePath;
}

export function useTitle(nodePath: string): string {
  return useDocument(() => titleAt(nodePath));
}
