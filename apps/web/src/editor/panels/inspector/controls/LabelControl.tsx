import type { NodeDocument } from '@interlock/shared';
import { type ReactNode, useRef } from 'react';
import { isUnnamed, nameAfterLabel } from '../../../../document/label.ts';
import { TextInput } from '../../../../ui/TextInput.tsx';
import { useSession } from '../../../session/hooks.ts';
import { optional, type Slot } from '../form/slot.ts';
import { FieldAt } from './basic.tsx';

/** Edits a node's label. While its first label is being typed, a new node's id follows it. */
export function LabelControl({ node }: { node: Slot<NodeDocument> }): ReactNode {
  const { document, view } = useSession();
  const label = optional(node, 'label', '');
  /** The id that the node had before its first label, until the focus leaves the box. */
  const firstId = useRef<string>(undefined);

  function type(text: string): void {
    const { id } = node.value;
    const isOnlyOne = (): boolean => document.graph.nodes.filter((other) => other.id === id).length === 1;
    if (isUnnamed(node.value) && isOnlyOne()) firstId.current ??= id;
    if (firstId.current === undefined) label.type(text);
    else {
      const named = nameAfterLabel(document.place, id, text, firstId.current);
      document.editRoot(() => named.root, { coalesce: `first label ${firstId.current}` });
      view.followRename({ type: 'node', name: id }, named.id);
    }
  }

  return (
    <FieldAt path={label.path} label="Label">
      <TextInput
        value={label.value}
        placeholder="What it does"
        onChange={type}
        onBlur={() => {
          firstId.current = undefined;
        }}
      />
    </FieldAt>
  );
}
