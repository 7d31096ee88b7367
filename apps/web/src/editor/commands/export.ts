import { exportJson, exportMermaid } from '@interlock/engine';
import { download } from '../../common/files/download.ts';
import { toast } from '../../ui/toast.tsx';
import type { Session } from '../session/session.ts';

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

export function downloadJson(session: Session): void {
  const root = session.document.root;
  downloadAs(new Blob([exportJson(root)], { type: 'application/json' }), [root.name], 'json');
}

export function downloadMermaid(session: Session): void {
  const root = session.document.root;
  downloadAs(new Blob([exportMermaid(root)], { type: 'text/plain' }), [root.name], 'mmd');
}

/** Downloads a picture of the graph shown, which may be a subgraph. */
export async function downloadImage(session: Session, format: 'svg' | 'png'): Promise<void> {
  const { scene } = session.canvas.state;
  const names = [session.document.root.name, ...session.view.state.path];
  if (!scene) return;
  try {
    const { pngOf, svgOf } = await import('./image.tsx');
    const svg = svgOf(scene, session.document.graph.name);
    downloadAs(format === 'svg' ? svg : await pngOf(svg), names, format);
  } catch (error) {
    toast(`The picture could not be made. ${(error as Error).message}`, { tone: 'danger' });
  }
}
