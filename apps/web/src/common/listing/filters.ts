import type { Query } from '../../api/evidence.ts';
import { listGraphs } from '../../api/graphs.ts';
import { useRoute } from '../navigation/route.ts';
import { useAllPages } from './use-pages.ts';

export interface Filters {
  /** As chosen. `from` and `to` are days, both included. */
  chosen: Query;
  /** As the API takes them. */
  query: Query;
  choose: (changes: Query) => void;
}

/** The start of a day in the reader's time zone, in milliseconds. */
function startOf(day: string | undefined, daysLater: number): string | undefined {
  const date = new Date(`${day}T00:00`);
  const at = date.setDate(date.getDate() + daysLater);
  return Number.isNaN(at) ? undefined : String(Math.max(at, 0));
}

/**
 * A page's filters, kept in its address so that a reload or a link shows the same list. Every list is filtered by graph and
 * period, and `names` are its other filters. The rest of the address is left out, since the API refuses unknown keys.
 */
export function useFilters(names: string[]): Filters {
  // Any change of the route draws the page again, also one that keeps its path.
  useRoute();
  const known = ['graphId', 'from', 'to', ...names];
  const given = [...new URLSearchParams(location.search)];
  const chosen: Query = Object.fromEntries(given.filter(([name]) => known.includes(name)));
  function choose(changes: Query): void {
    const url = new URL(location.href);
    for (const [name, value] of Object.entries(changes)) {
      if (value) url.searchParams.set(name, value);
      else url.searchParams.delete(name);
    }
    history.replaceState(history.state, '', url);
    useRoute.setState({});
  }
  return { chosen, query: { ...chosen, from: startOf(chosen.from, 0), to: startOf(chosen.to, 1) }, choose };
}

/** Id → name, of the graphs that are not deleted. Absent until they are known. */
export function useGraphNames(): Map<string, string> | undefined {
  const { items } = useAllPages(['graphs', 'names'], async (cursor) => {
    const page = await listGraphs(cursor);
    const names = page.items.map(({ id, document }) => [id, document.name || 'Untitled graph'] as const);
    return { ...page, items: names };
  });
  return items && new Map(items);
}
