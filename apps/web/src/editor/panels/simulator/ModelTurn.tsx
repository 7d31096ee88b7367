import type { EventOf, RunEvent } from '@interlock/shared';
import type { ReactNode } from 'react';
import { Fields } from '../../../common/runs/Fields.tsx';
import { duration } from '../../../common/words.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Bubble } from '../../widgets/runs/Outcome.tsx';
import { eventsOf } from '../../widgets/runs/summary.ts';
import { tokenWords } from '../../widgets/runs/usage.ts';
import { Block } from './Block.tsx';

/** Shows one request to a specialist's model: the tools it was offered, what it said, and the calls it asked for. */
export function ModelTurn({ asked, events }: { asked: EventOf<'model.requested'>; events: RunEvent[] }): ReactNode {
  const replied = eventsOf(events, 'model.replied').find(({ turn }) => turn === asked.turn);
  const cost = [
    replied?.tokens && tokenWords(replied.tokens),
    replied && replied.at > asked.at && duration(replied.at - asked.at),
  ].filter(Boolean);
  const { tools = [] } = asked;
  const wanted = replied?.calls.map(({ tool }) => tool) ?? [];
  return (
    <Block title={`Model, turn ${asked.turn}`} aside={cost.length > 0 && <Badge>{cost.join(', ')}</Badge>}>
      <Fields
        values={{
          ...(tools.length > 0 && { Offered: tools.join(', ') }),
          ...(wanted.length > 0 && { 'Asks for': wanted.join(', ') }),
        }}
      />
      {replied?.text && <Bubble>{replied.text}</Bubble>}
      {replied?.failure && <p className="text-danger text-xs wrap-anywhere">{replied.failure}</p>}
      {!replied && <p className="text-muted text-xs">No reply has come.</p>}
    </Block>
  );
}
