import { type ReplyTarget, replyTargets } from '@interlock/engine';
import type { GraphDocument, Reply } from '@interlock/shared';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { withFilled } from '../../../document/records.ts';
import { Button } from '../../../ui/Button.tsx';
import { Group } from '../../../ui/Group.tsx';
import { AddPicker } from '../../widgets/scenarios/AddPicker.tsx';
import { ReplyForm, replyBy } from './ReplyForm.tsx';

interface RepliesFormProps {
  root: GraphDocument;
  replies: Record<string, Reply[]>;
  onChange: (replies: Record<string, Reply[]>) => void;
}

function titleOf({ key, node }: ReplyTarget): string {
  const title = `${node.label || node.id}${key.split('.')[1] === 'undo' ? ': its undo' : ''}`;
  return key.endsWith('.verify') ? `${title}: looking it up` : title;
}

export function RepliesForm({ root, replies, onChange }: RepliesFormProps): ReactNode {
  const targets = new Map(replyTargets(root).map((target) => [target.key, target]));
  const put = (key: string, list: Reply[]): void => onChange(withFilled(replies, key, list));
  const unscripted = [...targets.values()].filter(({ key }) => !Object.hasOwn(replies, key));

  return (
    <>
      {Object.entries(replies).map(([key, list]) => {
        const target = targets.get(key);
        const title = target ? titleOf(target) : key;
        const addAnother = target && (
          <Button
            size="sm"
            variant="ghost"
            icon={Plus}
            aria-label={`Then a further reply for ${title}`}
            onClick={() => put(key, [...list, replyBy(target)])}
          >
            Then
          </Button>
        );
        return (
          <Group
            key={key}
            label={title}
            aside={addAnother}
            hint={list.length > 1 && 'One for each attempt or visit. The last repeats.'}
            error={!target && 'The graph has no such node to reply to.'}
          >
            {list.map((reply, index) => (
              <ReplyForm
                // biome-ignore lint/suspicious/noArrayIndexKey: a reply has no identity but its place
                key={index}
                what={`reply ${index + 1}`}
                target={target}
                reply={reply}
                onChange={(next) => put(key, list.with(index, next))}
                onRemove={() => put(key, list.toSpliced(index, 1))}
              />
            ))}
          </Group>
        );
      })}
      <AddPicker
        what="reply"
        choices={unscripted.map((target) => ({ value: target.key, label: titleOf(target), detail: target.key }))}
        onPick={(key) => {
          const target = targets.get(key);
          if (target) put(key, [replyBy(target)]);
        }}
      />
    </>
  );
}
