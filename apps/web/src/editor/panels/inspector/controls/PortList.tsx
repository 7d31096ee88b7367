import type { NodeDocument } from '@interlock/shared';
import { ArrowDown, ArrowUp, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { freeName } from '../../../../document/free-name.ts';
import { portNamespace } from '../../../../document/namespaces.ts';
import { renamePortOf } from '../../../../document/rename-graph-parts.ts';
import { Button } from '../../../../ui/Button.tsx';
import { IconButton } from '../../../../ui/IconButton.tsx';
import { usePlace } from '../../../session/hooks.ts';
import { Card } from '../../../widgets/Card.tsx';
import { useRename } from '../form/edits.ts';
import { ProblemsAt } from '../form/problems.tsx';
import { itemsOf, type Slot } from '../form/slot.ts';
import { NameControl } from './NameControl.tsx';

interface PortListProps<Entry> {
  node: NodeDocument;
  slot: Slot<Entry[]>;
  noun: string;
  create: (port: string) => NoInfer<Entry>;
  children?: (entry: Slot<Entry>) => ReactNode;
}

/** Edits the cases, intents, choices or branches of a node. Each of them is a port that the user names. */
export function PortList<Entry extends string | { port: string }>({
  node,
  slot,
  noun,
  create,
  children,
}: PortListProps<Entry>): ReactNode {
  const rename = useRename(renamePortOf(node.id));
  const taken = portNamespace(usePlace(), node.id);
  const move = (from: number, to: number): void =>
    slot.update((list) => list.toSpliced(from, 1).toSpliced(to, 0, ...list.slice(from, from + 1)));

  return (
    <>
      {itemsOf(slot).map((entry, index) => {
        const port = typeof entry.value === 'string' ? entry.value : entry.value.port;
        const what = `${noun} ${port}`;
        // If two entries share a name, renaming the later one leaves the edges with the first.
        const isRepeat = slot.value
          .slice(0, index)
          .some((other) => (typeof other === 'string' ? other : other.port) === port);
        const renameAlone = (_: string, to: string): void =>
          entry.update((old) => (typeof old === 'string' ? create(to) : { ...(old as Entry & object), port: to }));
        return (
          <Card
            // biome-ignore lint/suspicious/noArrayIndexKey: the name changes while its box has the focus
            key={index}
            what={what}
            onRemove={() => slot.update((list) => list.toSpliced(index, 1))}
            head={
              <NameControl
                hideLabel
                label={`Name of ${noun} ${index + 1}`}
                type="port"
                name={port}
                taken={taken}
                path={[...entry.path, 'port']}
                onRename={isRepeat ? renameAlone : rename}
              />
            }
            actions={
              slot.value.length > 1 && (
                <>
                  <IconButton
                    size="sm"
                    icon={ArrowUp}
                    label={`Move ${what} up`}
                    disabled={index === 0}
                    onClick={() => move(index, index - 1)}
                  />
                  <IconButton
                    size="sm"
                    icon={ArrowDown}
                    label={`Move ${what} down`}
                    disabled={index === slot.value.length - 1}
                    onClick={() => move(index, index + 1)}
                  />
                </>
              )
            }
          >
            {children?.(entry)}
          </Card>
        );
      })}
      <ProblemsAt path={slot.path} />
      <Button
        size="sm"
        variant="ghost"
        icon={Plus}
        className="-ml-1.5 self-start"
        onClick={() => slot.update((list) => [...list, create(freeName(noun, taken))])}
      >
        Add {noun}
      </Button>
    </>
  );
}
