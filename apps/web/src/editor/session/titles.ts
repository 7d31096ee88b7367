import { locate } from '@interlock/shared';
import { titleOf } from '../../common/drawing/describe.ts';
import { useDocument } from './document.ts';

/** What the card of a node says; its path where the graph no longer has it. */
export function titleAt(nodePath: string): string {
  const found = locate(useDocument.getState().document, nodePath);
  return found ? titleOf(found.node) : nodePath;
}

export function useTitle(nodePath: string): string {
  return useDocument(() => titleAt(nodePath));
}
