import type { ToolEffect } from '@interlock/shared';
import type { Box } from './geometry.ts';
import { type Callable, EFFECTS } from './reach.ts';
import { LINE_HEIGHT, widestOf, wrap } from './text.ts';

/** A small box on a card. One with an icon heads the tools that have its effect, and the others name a tool each. */
export interface Chip extends Box {
  lines: string[];
  effect: ToolEffect;
  isHeading: boolean;
}

export const CHIP = { padding: 5, icon: 15, gap: 4 } as const;
/** With more tools than this, the mildest are only counted. Irreversible ones are always named. */
const MOST_NAMED = 12;

type Wording = Pick<Chip, 'effect' | 'isHeading'> & { text: string };

export const IRREVERSIBLE: Wording = { text: 'Irreversible', effect: 'irreversible', isHeading: true };

/** Words a specialist's tools, effect by effect: a heading with the count, and then the names. */
export function toolChips(callables: Callable[]): Wording[] {
  const byEffect = EFFECTS.map((effect) => callables.filter((callable) => callable.effect === effect));
  return EFFECTS.flatMap((effect, rank) => {
    const tools = byEffect[rank] ?? [];
    if (tools.length === 0) return [];
    const room = Math.max(0, MOST_NAMED - byEffect.slice(rank + 1).flat().length);
    const named = (effect === 'irreversible' ? tools : tools.slice(0, room)).map(({ name }) => name);
    const rest = named.length > 0 && named.length < tools.length ? [`+${tools.length - named.length} more`] : [];
    return [
      { text: `${tools.length} ${effect}`, effect, isHeading: true },
      ...[...named, ...rest].map((text) => ({ text, effect, isHeading: false })),
    ];
  });
}

/** Lays chips out in rows inside `area`, which has no bottom. Each heading starts a row. */
export function placeChips(wordings: Wording[], area: Omit<Box, 'height'>): Chip[] {
  let [x, y, bottom] = [area.x, area.y, area.y];
  return wordings.map(({ text, effect, isHeading }) => {
    const lines = wrap(text, area.width - 2 * CHIP.padding);
    const width = Math.ceil(widestOf(lines)) + 2 * CHIP.padding + (isHeading ? CHIP.icon : 0);
    if (isHeading || x + width > area.x + area.width) [x, y] = [area.x, bottom];
    const chip = { x, y, width, height: lines.length * LINE_HEIGHT + 4, lines, effect, isHeading };
    x += width + CHIP.gap;
    bottom = Math.max(bottom, y + chip.height + CHIP.gap);
    return chip;
  });
}
