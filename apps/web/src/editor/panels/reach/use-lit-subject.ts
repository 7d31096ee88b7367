import type { Scene } from '../../../common/drawing/scene.ts';
import type { Subject } from '../../../document/subjects.ts';
import { useView } from '../../session/hooks.ts';

/** What the inspector shows the uses of: a definition, or the tool of a selected node that makes an irreversible call. */
export function useLitSubject({ nodes, cards }: Scene): Subject | undefined {
  const focus = useView((view) => (view.sidePanel === 'inspect' ? view.focus : undefined));
  const tool = useView(({ selection, sidePanel }) => {
    const node = sidePanel === 'inspect' && selection.nodes.length === 1 && nodes.get(selection.nodes[0] ?? '');
    return node && node.kind === 'tool' && cards.get(node.id)?.hue === 'irreversible' ? node.tool : undefined;
  });
  return focus ?? (tool === undefined ? undefined : { type: 'tool', name: tool });
}
