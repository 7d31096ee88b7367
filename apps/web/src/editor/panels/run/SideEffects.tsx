import { emptyTrail, extendTrail } from '@interlock/engine';
import { type EventOf, locate, type RunEvent } from '@interlock/shared';
import { Repeat2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { valueWithMoney } from '../../../common/digits.ts';
import { CallKey } from '../../../common/runs/CallKey.tsx';
import { Fields } from '../../../common/runs/Fields.tsx';
import { StandInBadge } from '../../../common/runs/StandInBadge.tsx';
import { formatTime, plainFields, sentenceCase } from '../../../common/words.ts';
import { own } from '../../../document/path.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Button } from '../../../ui/Button.tsx';
import { EFFECT_INFO } from '../../../ui/definitions.ts';
import { useRealRun, useRun, useSession } from '../../session/hooks.ts';
import { PortBadge } from '../../widgets/runs/PortBadge.tsx';
import { repeatWords } from '../../widgets/runs/summary.ts';

const PAGE = 20;

interface SideEffect {
  started: EventOf<'call.started'>;
  ended?: EventOf<'call.ended'>;
  /** Whether the call ended `unknown` and was later shown to have happened. */
  confirmed?: boolean;
  undone?: boolean;
  /** Why the write still stands, or may, although it had to be undone. */
  notUndone?: string;
}

function sideEffectsOf(events: RunEvent[]): SideEffect[] {
  const { effects } = extendTrail(emptyTrail(), events);
  const calls = new Map<string, SideEffect>();
  for (const event of events) {
    if (event.type === 'call.started' && event.effect !== 'read') {
      const { confirmed, undone, notUndone } = effects[event.call] ?? {};
      calls.set(event.call, { started: event, confirmed, undone, notUndone });
    }
    const call = event.type === 'call.ended' && calls.get(event.call);
    if (call) call.ended = event;
  }
  return [...calls.values()];
}

/** Lists every call of the current run that may have changed something. Each was stored before it was made. */
export function SideEffects(): ReactNode {
  const { events, ended } = useRun().trace;
  const effects = sideEffectsOf(events);
  // The result of a run that ended `unknown` has already said what became of each call.
  const isExplained = ended?.status === 'unknown';
  const [shown, setShown] = useState(PAGE);
  if (effects.length === 0) return null;
  return (
    <div className="flex flex-col gap-1.5">
      <h3 className="font-semibold text-xs">Side effects</h3>
      <ol aria-label="Side effects" className="divide-y rounded-lg border">
        {effects.slice(0, shown).map((effect) => (
          <Row key={effect.started.call} {...effect} isExplained={isExplained} />
        ))}
      </ol>
      {effects.length > shown && (
        <Button size="sm" variant="ghost" onClick={() => setShown(shown * 2)}>
          Show more ({effects.length - shown} left)
        </Button>
      )}
    </div>
  );
}

function Row({
  started,
  ended,
  confirmed,
  undone,
  notUndone,
  isExplained,
}: SideEffect & { isExplained: boolean }): ReactNode {
  const session = useSession();
  const isStandIn = useRealRun()?.standIns?.tools.includes(started.tool);
  const { tool, effect, key, node, at } = started;
  const args = { ...started.args, ...started.amounts };
  const repeat = repeatWords(started, ended);
  const { icon: Icon, title } = EFFECT_INFO[effect];
  const attempts = (ended?.attempts ?? []).map(
    ({ port, verify, message }) => `${verify ? 'looked up: ' : ''}${port}${message ? ` (${message})` : ''}`,
  );
  const details = {
    tool,
    arguments: args,
    ...(ended?.result !== undefined && {
      result: valueWithMoney(ended.result, own(locate(session.document.root, node)?.graph.tools, tool)?.output),
    }),
    step: session.document.titleAt(node),
    logged: formatTime(at),
  };
  return (
    <li>
      <details>
        <summary className="flex cursor-pointer flex-col gap-0.5 px-2.5 py-1.5 -outline-offset-1">
          <span className="flex items-center gap-1.5">
            <Icon role="img" aria-label={title} size={12} className="shrink-0 text-muted" />
            <span className="min-w-0 flex-1 truncate font-medium text-xs">{started.label || sentenceCase(tool)}</span>
            {isStandIn && <StandInBadge />}
            {started.repeat && <Badge icon={Repeat2}>Repeat</Badge>}
            {started.undoes && <Badge icon={Undo2}>Undo</Badge>}
            {notUndone ? (
              <Badge tone="warn">{undone ? 'May still stand' : 'Not undone'}</Badge>
            ) : (
              undone && <Badge>Undone</Badge>
            )}
            {confirmed && <Badge tone="ok">Confirmed later</Badge>}
            {ended ? <PortBadge port={ended.port} /> : <Badge tone="accent">Under way</Badge>}
          </span>
          <span className="truncate text-muted text-xs empty:hidden">{plainFields(args)}</span>
          {repeat && <span className="text-muted text-xs">{repeat}</span>}
          {ended?.message && !confirmed && !isExplained && (
            <span className="text-warn text-xs wrap-anywhere">{ended.message}</span>
          )}
        </summary>
        <div className="px-2.5 pb-2">
          <Fields values={attempts.length > 0 ? { ...details, attempts: attempts.join(', then ') } : details} />
          <CallKey value={key} />
        </div>
      </details>
    </li>
  );
}
