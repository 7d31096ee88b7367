import { formatTime } from '../words.ts';

interface Named {
  id: string;
  name: string;
  updatedAt: number;
}

/** Adds to each name that is shared what `describe` says of its graph, given the graph's place among its namesakes. */
function toldApart(graphs: Named[], describe: (graph: Named, place: number) => string): Named[] {
  const byName = new Map<string, Named[]>();
  for (const graph of graphs) byName.set(graph.name, [...(byName.get(graph.name) ?? []), graph]);
  return graphs.map((graph) => {
    const namesakes = byName.get(graph.name) ?? [];
    return namesakes.length > 1
      ? { ...graph, name: `${graph.name} (${describe(graph, namesakes.indexOf(graph) + 1)})` }
      : graph;
  });
}

/** Maps ids to names. Graphs of one name are told apart by when they were saved, and failing that by a number. */
export function distinctNames(graphs: Named[]): Map<string, string> {
  const dated = toldApart(graphs, ({ updatedAt }) => `saved ${formatTime(updatedAt)}`);
  return new Map(toldApart(dated, (_, place) => String(place)).map(({ id, name }) => [id, name]));
}
