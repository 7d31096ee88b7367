import type { ReactNode } from 'react';
import { KIND_INFO } from '../../ui/kinds.ts';
import { type Card, clip, HUES, isPill } from './cards.ts';
import { type Box, inflate, pathsOf } from './geometry.ts';
import { extentOf, NOTE, noteBox, noteLines, type Scene } from './scene.ts';

export type Colours = Record<'card' | 'border' | 'ink' | 'muted' | 'wire' | 'quiet' | 'note', string>;

/** The colours for a drawing inside a page, which follow the light or dark theme. */
export const THEME_COLOURS: Colours = {
  card: 'var(--color-raised)',
  border: 'var(--color-line-strong)',
  ink: 'var(--color-ink)',
  muted: 'var(--color-muted)',
  wire: 'var(--color-faint)',
  quiet: 'var(--color-line-strong)',
  note: 'var(--color-warn-soft)',
};

interface SceneSvgProps {
  scene: Scene;
  colours: Colours;
  /** If this is false, the drawing is a thumbnail: bars replace the text, and lines are heavier. */
  detailed?: boolean;
}

const MARGIN = 24;
const TEXT_LEFT = 44;

export const frameOf = (scene: Scene): Box => inflate(extentOf(scene), MARGIN);

/** Draws a scene as plain SVG shapes. Put it inside an `<svg>` whose view box is `frameOf(scene)`. */
export function SceneSvg({ scene, colours, detailed }: SceneSvgProps): ReactNode {
  const quietFirst = scene.links.toSorted((a, b) => Number(b.role === 'quiet') - Number(a.role === 'quiet'));
  return (
    <>
      {scene.frames.map(({ opener, ...box }) => (
        <rect
          key={opener}
          {...box}
          rx={14}
          fill={HUES.parallel}
          fillOpacity={0.08}
          stroke={HUES.parallel}
          strokeOpacity={0.5}
          strokeDasharray="4 3"
        />
      ))}
      {quietFirst.map(({ id, role }) => {
        const { line, arrow } = pathsOf(scene.routes.get(id) ?? []);
        const colour = role === 'quiet' ? colours.quiet : colours.wire;
        return (
          <g key={id}>
            <path
              d={line}
              fill="none"
              stroke={colour}
              strokeWidth={detailed ? 1.5 : 3}
              strokeDasharray={role === 'loop' ? '5 4' : undefined}
            />
            <path d={arrow} fill={colour} />
          </g>
        );
      })}
      {[...scene.cards.values()].map((card) => (
        <g key={card.id} transform={`translate(${scene.boxes.get(card.id)?.x} ${scene.boxes.get(card.id)?.y})`}>
          <CardShape card={card} colours={colours} detailed={detailed} />
        </g>
      ))}
      {scene.notes.map((note) => (
        <g key={`${note.x} ${note.y} ${note.text}`}>
          <rect {...noteBox(note)} rx={4} fill={colours.note} />
          {detailed &&
            [...noteLines(note).entries()].map(([row, line]) => (
              <text
                key={row}
                x={note.x + NOTE.padding}
                y={note.y + NOTE.padding + 12 + row * NOTE.lineHeight}
                fontSize={12}
                fill={colours.ink}
              >
                {line}
              </text>
            ))}
        </g>
      ))}
    </>
  );
}

function CardShape({ card, colours, detailed }: { card: Card } & Omit<SceneSvgProps, 'scene'>): ReactNode {
  const { kind, title, summary, hue, width, height, ports } = card;
  const { icon: Icon } = KIND_INFO[kind];
  const isIrreversible = hue === 'irreversible';
  const room = width - TEXT_LEFT - 8;
  return (
    <>
      <rect
        width={width}
        height={height}
        rx={isPill(kind) ? height / 2 : isIrreversible ? 3 : 8}
        fill={colours.card}
        stroke={isIrreversible ? colours.ink : colours.border}
        strokeWidth={(detailed ? 1 : 2) * (isIrreversible ? 2 : 1)}
      />
      <rect
        x={12}
        y={8}
        width={24}
        height={24}
        rx={isPill(kind) ? 12 : 6}
        fill={HUES[hue]}
        fillOpacity={detailed && !isIrreversible ? 0.13 : 1}
      />
      {detailed ? (
        <>
          <title>{`${title}: ${summary.text}`}</title>
          <Icon x={17} y={13} size={14} color={isIrreversible ? 'white' : HUES[hue]} />
          <text x={TEXT_LEFT} y={18} fontSize={13} fontWeight={560} fill={colours.ink}>
            {clip(title, Math.floor(room / 6.6))}
          </text>
          <text x={TEXT_LEFT} y={32} fontSize={11} fill={colours.muted}>
            {clip(summary.text, Math.floor(room / 5.6))}
          </text>
          {isIrreversible && (
            <text x={width} y={-4} fontSize={10} fontWeight={600} textAnchor="end" fill={colours.ink}>
              Irreversible
            </text>
          )}
          {ports.map(({ name, label, x, role }) => (
            <g key={name}>
              <circle cx={x} cy={height} r={3.5} fill={role === 'quiet' ? colours.quiet : colours.wire} />
              <text x={x + 5} y={height + 12} fontSize={10.5} fill={colours.muted}>
                {label}
              </text>
            </g>
          ))}
        </>
      ) : (
        <rect
          x={TEXT_LEFT + 2}
          y={16}
          width={Math.min(room - 8, title.length * 7)}
          height={8}
          rx={4}
          fill={colours.border}
        />
      )}
    </>
  );
}
