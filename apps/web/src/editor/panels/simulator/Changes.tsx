import { lapsesAt, stateAt } from '@interlock/engine';
import { type EventOf, locate, type RunEvent } from '@interlock/shared';
import { Fragment, type ReactNode } from 'react';
import { withMoney } from '../../../common/digits.ts';
import { plain } from '../../../common/words.ts';
import { own } from '../../../document/path.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { useAnalysis, useSession } from '../../session/hooks.ts';
import { Block } from './Block.tsx';

const NEW_VALUE = 'box-decoration-clone rounded bg-ok-soft px-1 font-medium text-ok no-underline';

/**
 * Shows the fields that a node wrote, with their earlier values, and the checks and approvals that this invalidated.
 */
export function Changes({ exit, events }: { exit: EventOf<'node.left'>; events: RunEvent[] }): ReactNode {
  const session = useSession();
  const { plan } = useAnalysis();
  const { changed = {}, appended = {} } = exit;
  const fields = locate(session.document.root, exit.node)?.graph.state;
  const written = Object.entries(withMoney({ ...changed, ...appended }, fields));
  if (written.length === 0) return null;
  const before = withMoney(stateAt(events, exit.seq - 1, exit.scope), fields);
  return (
    <Block title="State changes">
      <dl className="grid grid-cols-[fit-content(45%)_minmax(0,1fr)] gap-x-3 gap-y-1 text-xs tabular-nums">
        {written.map(([field, value]) => {
          const isAdded = Object.hasOwn(appended, field);
          const old = isAdded ? undefined : own(before, field);
          const isSame = old !== undefined && plain(old) === plain(value);
          return (
            <Fragment key={field}>
              <dt className="text-muted wrap-anywhere">{field}</dt>
              <dd className="wrap-anywhere">
                {old !== undefined && !isSame && (
                  <>
                    <del className="text-faint">{plain(old)}</del> →{' '}
                  </>
                )}
                <ins className={NEW_VALUE}>{isAdded ? `+ ${plain(value)}` : plain(value)}</ins>
                {isSame && <span className="text-faint"> written again</span>}
              </dd>
            </Fragment>
          );
        })}
      </dl>
      {plan &&
        lapsesAt(plan, events, exit).map(({ node, port, field }) => (
          <Notice key={node} tone="warn">
            <p>
              Writing <b>{field}</b> makes {port === 'approved' ? 'the approval' : 'the check'} at{' '}
              <b>{session.document.titleAt(node)}</b> lapse. It no longer counts as passed.
            </p>
          </Notice>
        ))}
    </Block>
  );
}
