import { useState } from 'react';

interface Row<Item> {
  key: string;
  item: Item;
  isGone: boolean;
}

/**
 * Keeps every item seen so far, in the order in which each first appeared. If a refresh moved the rows, a tap meant for
 * one approval could land on another.
 */
export function useStableList<Item>(items: Item[], keyOf: (item: Item) => string): Row<Item>[] {
  const [seen, setSeen] = useState(new Map<string, Item>());
  const current = new Map(items.map((item) => [keyOf(item), item]));
  const all = new Map([...seen, ...current]);
  if (all.size > seen.size) setSeen(all);
  return [...all].map(([key, item]) => ({ key, item, isGone: !current.has(key) }));
}
