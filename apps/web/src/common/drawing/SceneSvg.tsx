import type { ToolEffect } from '@interlock/shared';
import type { ReactNode, SVGProps } from 'react';
import { EFFECT_INFO } from '../../ui/definitions.ts';
import { KIND_INFO } from '../../ui/kinds.ts';
import { type Card, HUES, INSET, isPill, portsDrawnBy } from './cards.ts';
import { CHIP, type Chip } from './chips.ts';
import { type Box, inflate, pathsOf } from './geometry.ts';
import { LABEL_INSET } from './ports.ts';
import { extentOf, NOTE, noteBox, noteLines, type Scene } from './scene.ts';
import { LINE_HEIGHT, SMALL_TEXT, TITLE_TEXT, textWidth } from './text.ts';

export type Colours = Record<'card' | 'border' | 'ink' | 'muted' | 'wire' | 'quiet' | 'note' | ToolEffect, string>;

/** The colours for a drawing inside a page, which follow the light or dark theme. */
export const THEME_COLOURS: Colours = {
  card: 'var(--color-raised)',
  border: 'var(--color-line-strong)',
  ink: 'var(--color-ink)',
  muted: 'var(--color-muted)',
  wire: 'var(--color-faint)',
  quiet: 'var(--color-line-quiet)',
  note: 'var(--color-warn-soft)',
  read: 'var(--color-sunken)',
  write: 'var(--color-accent-soft)',
  irreversible: 'var(--color-danger-soft)',
};

interface SceneSvgProps {
  scene: Scene;
  colours: Colours;
  /** If this is false, the drawing is a thumbnail: bars replace the text, and lines are heavier. */
  detailed?: boolean;
}

const MARGIN = 24;

export const frameAround = (extent: Box): Box => inflate(extent, MARGIN);

export const frameOf = (scene: Scene): Box => frameAround(extentOf(scene));

/** Draws a scene as plain SVG shapes. Put it inside an `<svg>` whose view box is `frameOf(scene)`. */
export function SceneSvg({ scene, colours, detailed }: SceneSvgProps): ReactNode {
  const quietFirst = scene.links
    .filter(({ from, port }) => portsDrawnBy(scene.cards.get(from), port).length > 0)
    .toSorted((a, b) => Number(b.role === 'quiet') - Number(a.role === 'quiet'));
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
          {detailed && (
            <Lines lines={noteLines(note)} x={note.x + NOTE.padding} y={note.y + NOTE.padding} fill={colours.ink} />
          )}
        </g>
      ))}
    </>
  );
}

/** The distance from the top of a line of text to its baseline. */
const BASELINE = 12.5;

/** Draws lines of text, from the top left corner at `x` and `y`. */
export function Lines({
  lines,
  y,
  ...rest
}: { lines: string[]; x: number; y: number } & SVGProps<SVGTextElement>): ReactNode {
  return [...lines.entries()].map(([row, line]) => (
    <text
      key={row}
      y={y + BASELINE + row * LINE_HEIGHT}
      fontSize={SMALL_TEXT}
      textRendering="geometricPrecision"
      {...rest}
    >
      {line}
    </text>
  ));
}

function CardShape({ card, colours, detailed }: { card: Card } & Omit<SceneSvgProps, 'scene'>): ReactNode {
  const { kind, titleLines, hue, width, height, chips } = card;
  const isIrreversible = hue === 'irreversible';
  return (
    <>
      <rect
        width={width}
        height={height}
        rx={isPill(kind) ? 20 : isIrreversible ? 3 : 8}
        fill={colours.card}
        stroke={isIrreversible ? colours.ink : colours.border}
        strokeWidth={(detailed ? 1 : 2) * (isIrreversible ? 2 : 1)}
      />
      <rect
        x={INSET.left}
        y={8}
        width={24}
        height={24}
        rx={isPill(kind) ? 12 : 6}
        fill={HUES[hue]}
        fillOpacity={detailed && !isIrreversible ? 0.13 : 1}
      />
      {chips.map((chip) => (
        <ChipShape key={`${chip.x} ${chip.y}`} chip={chip} colours={colours} detailed={detailed} />
      ))}
      {detailed ? (
        <CardText card={card} colours={colours} />
      ) : (
        <rect x={INSET.text} y={16} width={textWidth(titleLines[0] ?? '')} height={8} rx={4} fill={colours.border} />
      )}
    </>
  );
}

function CardText({ card, colours }: { card: Card; colours: Colours }): ReactNode {
  const { kind, title, summary, titleLines, summaryLines, policyLines, hue, height, ports } = card;
  const { icon: Icon } = KIND_INFO[kind];
  const policyTop = height - INSET.bottom - policyLines.length * LINE_HEIGHT;
  return (
    <>
      <title>{`${title}: ${summary}`}</title>
      <Icon x={17} y={13} size={14} color={hue === 'irreversible' ? 'white' : HUES[hue]} />
      <Lines
        lines={titleLines}
        x={INSET.text}
        y={INSET.top}
        fontSize={TITLE_TEXT}
        fontWeight={560}
        fill={colours.ink}
      />
      <Lines lines={summaryLines} x={INSET.text} y={INSET.top + titleLines.length * LINE_HEIGHT} fill={colours.muted} />
      <Lines lines={policyLines} x={INSET.left} y={policyTop} fill={colours.ink} />
      {ports.map(({ name, lines, isCondition, x, role, drawnBy }) => (
        <g key={name}>
          {drawnBy === name && (
            <circle cx={x} cy={height} r={3.5} fill={role === 'quiet' ? colours.quiet : colours.wire} />
          )}
          <Lines lines={lines} x={x + LABEL_INSET} y={height + 1} fill={isCondition ? colours.ink : colours.muted} />
        </g>
      ))}
    </>
  );
}

function ChipShape({ chip, colours, detailed }: { chip: Chip } & Omit<SceneSvgProps, 'scene'>): ReactNode {
  const { lines, effect, isHeading, ...box } = chip;
  const { icon: Icon } = EFFECT_INFO[effect];
  const isSolid = isHeading && effect === 'irreversible';
  const ink = isSolid ? colours.card : colours.ink;
  const x = box.x + CHIP.padding;
  return (
    <>
      <rect {...box} rx={4} fill={isSolid ? colours.ink : isHeading ? 'none' : colours[effect]} />
      {detailed && isHeading && <Icon x={x} y={box.y + 4} size={12} color={ink} />}
      {detailed && (
        <Lines
          lines={lines}
          x={x + (isHeading ? CHIP.icon : 0)}
          y={box.y + 2}
          fontWeight={isHeading ? 560 : undefined}
          fill={ink}
        />
      )}
    </>
  );
}
