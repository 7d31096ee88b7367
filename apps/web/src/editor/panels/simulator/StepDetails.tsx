import { type EventOf, forkOf, kindOf, locate, referencesOf } from '@interlock/shared';
import { CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { Fields } from '../../../common/runs/Fields.tsx';
import { StatusBadge } from '../../../common/runs/StatusBadge.tsx';
import { KIND_INFO } from '../../../ui/kinds.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { useDocument, useSession } from '../../session/hooks.ts';
import { isSkipped } from '../../session/run-overlay.ts';
import { eventsIn, type Trace, type TraceStep } from '../../session/trace.ts';
import { laneColour, laneName } from '../../widgets/runs/Lanes.tsx';
import { BrokenRules, Outcome } from '../../widgets/runs/Outcome.tsx';
import { PortBadge } from '../../widgets/runs/PortBadge.tsx';
import { RuleCheck } from '../../widgets/runs/RuleCheck.tsx';
import { StandInNote } from '../../widgets/runs/StandIns.tsx';
import { eventsOf } from '../../widgets/runs/summary.ts';
import { Block } from './Block.tsx';
import { Cases } from './Cases.tsx';
import { Changes } from './Changes.tsx';
import { Exchanges } from './Exchanges.tsx';
import { BreakpointButton } from './marks.tsx';
import { WhyEnded } from './WhyEnded.tsx';

interface StepDetailsProps {
  trace: Trace;
  step: TraceStep;
  /** The simulator's question at this step, which is shown before the explanation. */
  children: ReactNode;
}

/** Explains a step by showing everything that its visit has done so far. */
export function StepDetails({ trace, step, children }: StepDetailsProps): ReactNode {
  const session = useSession();
  const { node: path, scope } = step.visit;
  const node = useDocument(({ document }) => locate(document, path)?.node);
  const { icon: Icon, title: kind } = node
    ? KIND_INFO[node.kind]
    : { icon: CircleDashed, title: 'No longer in the graph' };
  const events = step.visit.events.filter(({ seq }) => seq <= step.to);
  const exit = eventsOf(eventsIn(trace, step), 'node.left').at(-1);
  const [started] = eventsOf(eventsIn(trace, step), 'run.started');
  const [ended] = eventsOf(events, 'run.ended');
  const lost = eventsOf(events, 'scope.ended').find(({ outcome }) => outcome === 'lost');
  // A specialist's visit is long, so each of its steps shows only its own turn or call.
  const since = node && kindOf(node).calls === 'by-model' ? step.from : 0;
  const rules = eventsOf(events, 'rule.checked').filter(
    ({ rule, seq }) => seq > since && !ended?.brokenRules.includes(rule),
  );
  const isExplainedBelow = eventsOf(events, 'call.ended').some(({ message }) => message === exit?.message);

  return (
    <section aria-label="This step" className="flex flex-col gap-3 border-b p-3">
      <div className="flex items-center gap-2">
        <span className="grid size-7 shrink-0 place-items-center rounded-md bg-sunken text-muted">
          <Icon aria-hidden size={15} />
        </span>
        <div className="min-w-0 flex-1">
          <h2 className="truncate font-semibold leading-4">{session.document.titleAt(path)}</h2>
          <p className="truncate text-2xs text-faint">
            {kind}
            {scope && <span style={{ color: laneColour(step.column) }}> in {laneName(scope)}</span>}
          </p>
        </div>
        <BreakpointButton nodePath={path} />
      </div>
      {exit && <Exit exit={exit} />}
      {exit?.message && !isExplainedBelow && <p className="text-xs wrap-anywhere">{exit.message}</p>}
      {node && kindOf(node).flow === 'join' && exit?.port === 'ok' && <p className="text-xs">Every branch arrived.</p>}
      {node && forkOf(node)?.into === 'branch' && (
        <p className="text-xs">Starts its branches: {referencesOf(node, 'port').join(', ')}.</p>
      )}
      {lost && <Notice tone="warn">This branch is lost. {lost.message}</Notice>}
      {children}
      {ended && (
        <Block title="The run ends" aside={<StatusBadge status={ended.status} cause={ended.cause} />}>
          <Outcome ended={ended} />
          <WhyEnded ended={ended} events={trace.events} />
          <BrokenRules rules={ended.brokenRules} />
          <StandInNote />
        </Block>
      )}
      {started && Object.keys(started.input).length > 0 && (
        <Block title="Input">
          <Fields values={{ ...started.input, ...started.amounts }} />
        </Block>
      )}
      {exit && <Cases exit={exit} node={node} />}
      <Exchanges events={events} since={since} />
      {exit && <Changes exit={exit} events={trace.events} />}
      {rules.length > 0 && (
        <Block title={ended?.brokenRules.length ? 'Other rules checked' : 'Rules checked'}>
          <div className="flex flex-col gap-2.5">
            {rules.map((check) => (
              <RuleCheck key={check.seq} check={check} />
            ))}
          </div>
        </Block>
      )}
    </section>
  );
}

function Exit({ exit }: { exit: EventOf<'node.left'> }): ReactNode {
  const session = useSession();
  const { port, to } = exit;
  return (
    <p className="flex flex-wrap items-center gap-1 text-muted text-xs">
      Leaves by <PortBadge port={port} isCalm={isSkipped(exit)} />{' '}
      {to === undefined ? (
        'which has no edge'
      ) : (
        <span>
          to <b className="font-medium text-ink">{session.document.titleAt(to)}</b>
        </span>
      )}
    </p>
  );
}
