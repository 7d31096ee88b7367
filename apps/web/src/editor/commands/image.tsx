import interLatin from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Box } from '../../common/drawing/geometry.ts';
import { type Colours, frameAround, frameOf, SceneSvg } from '../../common/drawing/SceneSvg.tsx';
import type { Scene } from '../../common/drawing/scene.ts';
import type { Within } from '../../common/reach/guards.ts';
import { layOut } from '../../common/topology/layout.ts';
import { TopologySvg } from '../../common/topology/TopologySvg.tsx';
import { titleOfTopology, topologyOf } from '../../common/topology/topology.ts';
import type { Specialist } from '../../document/specialists.ts';

/** An exported picture uses light colours that print well, whatever the theme. */
const COLOURS: Colours = {
  card: '#fff',
  border: '#b4b8c4',
  ink: '#1a1c23',
  muted: '#515665',
  wire: '#6f7483',
  quiet: '#a6aab7',
  note: '#fdf2dc',
  read: '#f1f2f5',
  write: '#eeeffd',
  irreversible: '#fdecee',
};
const FONT = `@font-face{font-family:Inter;font-weight:100 900;src:url(${interLatin})}`;
const PNG_SCALE = 2;
/** Browsers draw nothing on a canvas with a side much longer than this. */
const LONGEST_SIDE = 8192;

export const svgOf = (scene: Scene, name: string): Blob =>
  fileOf(frameOf(scene), name, <SceneSvg scene={scene} colours={COLOURS} detailed />);

export function svgOfTools(within: Within, specialist: Specialist): Blob {
  const scene = layOut(topologyOf(within, specialist));
  return fileOf(
    frameAround(scene.extent),
    titleOfTopology(specialist),
    <TopologySvg scene={scene} colours={COLOURS} />,
  );
}

function fileOf({ x, y, width, height }: Box, name: string, drawing: ReactNode): Blob {
  const markup = renderToStaticMarkup(
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`${x} ${y} ${width} ${height}`}
      width={width}
      height={height}
      fontFamily="Inter, system-ui, sans-serif"
    >
      <title>{name}</title>
      <style>{FONT}</style>
      <rect x={x} y={y} width={width} height={height} fill="#fff" />
      {drawing}
    </svg>,
  );
  // XML has no way to write control characters.
  return new Blob([markup.replace(/\p{Cc}/gu, ' ')], { type: 'image/svg+xml' });
}

export async function pngOf(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(PNG_SCALE, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
