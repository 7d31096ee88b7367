import { type GraphDocument, numberFormatOf } from '@interlock/shared';

let open: Pick<GraphDocument, 'nodes' | 'subgraphs'> = { nodes: [] };

/** Has `grouped` write numbers as this graph does. Without a graph, it writes them in groups of three. */
export function groupDigitsAs(document: typeof open = { nodes: [] }): void {
  open = document;
}

export const grouped = (value: number): string => numberFormatOf(open)(value);
