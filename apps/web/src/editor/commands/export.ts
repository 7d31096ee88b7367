import { exportJson, exportMermaid } from '@interlock/engine';
import { titleOfNode } from '@interlock/shared';
import { download } from '../../common/files/download.ts';
import { findSpecialist } from '../../document/specialists.ts';
import { reporting } from '../../ui/on-demand.tsx';
import { toast } from '../../ui/toast.tsx';
import type { Session } from '../session/session.ts';

const loadImage = reporting(() => import('./image.tsx'));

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

export type Format = 'json' | 'mermaid' | 'svg' | 'png';

export async function downloadGraph(session: Session, format: Format): Promise<void> {
  const { root } = session.document;
  if (format === 'json') downloadAs(new Blob([exportJson(root)], { type: 'application/json' }), [root.name], 'json');
  else if (format === 'mermaid')
    downloadAs(new Blob([exportMermaid(root)], { type: 'text/plain' }), [root.name], 'mmd');
  else await downloadImage(session, format);
}

/** Downloads a picture of the graph shown, which may be a subgraph, or of the open specialist's tools. */
async function downloadImage(session: Session, format: 'svg' | 'png'): Promise<void> {
  const { scene } = session.canvas.state;
  const { root, graph } = session.document;
  const specialist = findSpecialist(graph, session.view.state.specialist);
  const names = [root.name, ...session.view.state.path, ...(specialist ? [titleOfNode(specialist), 'tools'] : [])];
  if (!scene) return;
  try {
    const { pngOf, svgOf, svgOfTools } = await loadImage();
    const svg = specialist ? svgOfTools({ graph, root }, specialist) : svgOf(scene, graph.name);
    downloadAs(format === 'svg' ? svg : await pngOf(svg), names, format);
  } catch (error) {
    toast(`The picture could not be made. ${(error as Error).message}`, { tone: 'danger' });
  }
}
