import { type EventOf, kindOf, type NodeDocument } from '@interlock/shared';
import { Check, Minus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../../../ui/cx.ts';
import { Condition } from '../../widgets/runs/Condition.tsx';
import { Block } from './Block.tsx';

/** Lists a router's cases in order: those that failed, the one that was taken, and those that were never tested. */
export function Cases({ exit, node }: { exit: EventOf<'node.left'>; node: NodeDocument | undefined }): ReactNode {
  const tests = new Map(exit.tested?.map((test) => [test.name, test]));
  if (tests.size === 0) return null;
  const ports = node
    ? kindOf(node)
        .ports(node, {})
        .map(({ name }) => name)
    : [];
  return (
    <Block title="The first true case is taken">
      <ol className="-mx-1.5 flex flex-col gap-0.5">
        {[...new Set([...tests.keys(), ...ports, exit.port])].map((port) => {
          const test = tests.get(port);
          const isTaken = port === exit.port;
          const [Icon, verdict] = isTaken
            ? [Check, test ? 'True' : 'Taken']
            : test
              ? [X, 'False']
              : [Minus, 'Not reached'];
          return (
            <li key={port} className={cx('flex gap-2 rounded-md p-1.5 text-xs', isTaken && 'bg-ok-soft')}>
              <Icon aria-hidden size={14} className={cx('mt-px shrink-0', isTaken ? 'text-ok' : 'text-faint')} />
              <div className="min-w-0 flex-1">
                <p className={cx('flex justify-between gap-2', isTaken ? 'text-ok' : 'text-faint')}>
                  <span className={cx('font-medium wrap-anywhere', (test || isTaken) && 'text-ink')}>{port}</span>
                  {verdict}
                </p>
                {test && <Condition test={test} at={exit.node} />}
              </div>
            </li>
          );
        })}
      </ol>
    </Block>
  );
}
