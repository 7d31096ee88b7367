import { exportJson, exportMermaid } from '@interlock/engine';
import { download } from '../../common/files/download.ts';
import { toast } from '../../ui/toast.tsx';
import { useCanvas } from '../session/canvas.ts';
import { currentGraph, useDocument } from '../session/document.ts';
import { useView } from '../session/view.ts';

export function fileStem(names: string[]): string {
  const words = names
    .join(' ')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join('-') ?? 'graph';
}

export function downloadAs(content: Blob, names: string[], extension: string): void {
  download(`${fileStem(names)}.${extension}`, content);
}

export function downloadJson(): void {
  const root = useDocument.getState().document;
  downloadAs(new Blob([exportJson(root)], { type: 'application/json' }), [root.name], 'json');
}

export function downloadMermaid(): void {
  const root = useDocument.getState().document;
  downloadAs(new Blob([exportMermaid(root)], { type: 'text/plain' }), [root.name], 'mmd');
}

/** A picture of the graph shown, which may be a subgraph. */
export async function downloadImage(format: 'svg' | 'png'): Promise<void> {
  const { scene } = useCanvas.getState();
  const names = [useDocument.getState().document.name, ...useView.getState().path];
  if (!scene) return;
  try {
    const { pngOf, svgOf } = await import('./image.tsx');
    const svg = svgOf(scene, currentGraph().name);
    downloadAs(format === 'svg' ? svg : await pngOf(svg), names, format);
  } catch (error) {
    toast(`The picture could not be made. ${(error as Error).message}`, { tone: 'danger' });
  }
}
