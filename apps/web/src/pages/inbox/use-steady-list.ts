import { useState } from 'react';

interface Row<Item> {
  key: string;
  item: Item;
  isGone: boolean;
}

/**
 * Every item seen so far, in the order of first sight. If a refresh moved the rows, a tap that was meant for one
 * approval could land on another.
 */
export function useSteadyList<Item>(items: Item[], keyOf: (item: Item) => string): Row<Item>[] {
  const [seen, setSeen] = useState(new Map<string, Item>());
  const current = new Map(items.map((item) => [keyOf(item), item]));
  const all = new Map([...seen, ...current]);
  if (all.size > seen.size) setSeen(all);
  return [...all].map(([key, item]) => ({ key, item, isGone: !current.has(key) }));
}
