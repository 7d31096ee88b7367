import type { Query } from '../../api/client.ts';
import { listGraphs } from '../../api/graphs.ts';
import { useRoute } from '../navigation/route.ts';
import { distinctNames } from './distinct-names.ts';
import { useAllPages } from './use-pages.ts';

export interface Filters {
  /** The filters as the user chose them. `from` and `to` are days, and both are included. */
  chosen: Query;
  /** The filters in the form that the API takes. */
  query: Query;
  choose: (changes: Query) => void;
}

/** Finds the start of a day in the user's time zone, in milliseconds. */
function startOf(day: string | undefined, daysLater: number): string | undefined {
  const date = new Date(`${day}T00:00`);
  const at = date.setDate(date.getDate() + daysLater);
  return Number.isNaN(at) ? undefined : String(Math.max(at, 0));
}

/**
 * Keeps a page's filters in its URL, so that a reload or a link shows the same list. Every list is filtered by graph
 * and period, and `names` lists its other filters. Other URL parameters are ignored, since the API refuses unknown
 * keys.
 */
export function useFilters(names: string[]): Filters {
  // Subscribing to the route renders the page again after every navigation, even one that keeps the same path.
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

/** Maps the id of each graph that is not deleted to a name that tells it from the others. It is undefined while loading. */
export function useGraphNames(): Map<string, string> | undefined {
  const { items } = useAllPages(['graphs', 'names'], async (cursor) => {
    const page = await listGraphs({ cursor, limit: '200' });
    const names = page.items.map(({ id, name, updatedAt }) => ({ id, name: name || 'Untitled graph', updatedAt }));
    return { ...page, items: names };
  });
  return items && distinctNames(items);
}
