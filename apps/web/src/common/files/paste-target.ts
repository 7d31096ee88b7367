import type { GraphDocument } from '@interlock/shared';

/** Where pasted nodes go. The editor sets it for as long as a graph is open. */
export const pasteTarget: { current?: (fragment: GraphDocument) => void } = {};
