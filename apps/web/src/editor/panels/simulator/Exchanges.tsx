import { describeTool } from '@interlock/engine';
import {
  type Attempt,
  type EventOf,
  type GraphDocument,
  isJsonObject,
  locate,
  quoted,
  type RunEvent,
  spaced,
  type ToolDocument,
  titleOfTool,
} from '@interlock/shared';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { valueWithMoney, withMoney } from '../../../common/digits.ts';
import { answeredWord } from '../../../common/runs/answer-words.ts';
import { Fields, Value } from '../../../common/runs/Fields.tsx';
import { StandInBadge } from '../../../common/runs/StandInBadge.tsx';
import { duration, sentenceCase } from '../../../common/words.ts';
import { eventsSeenAt } from '../../../document/events.ts';
import { graphAt, own } from '../../../document/path.ts';
import { graphPaths } from '../../../document/subgraphs.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { EFFECT_INFO } from '../../../ui/definitions.ts';
import { useDocument, useRealRun } from '../../session/hooks.ts';
import { useShownSimulation } from '../../session/simulation.ts';
import { Bubble } from '../../widgets/runs/Outcome.tsx';
import { eventsOf, repeatWords, tokenWords } from '../../widgets/runs/summary.ts';
import { Block } from './Block.tsx';
import { DelayBlock } from './Delay.tsx';

/** Whether `later` is the end of the request, call or question that `event` began. */
function settles(later: RunEvent, event: RunEvent): boolean {
  if (later.type === 'call.ended') return event.type === 'call.started' && event.call === later.call;
  if (later.type === 'receive.closed' || later.type === 'event.skipped') return event.type === 'receive.opened';
  if (later.type === 'model.replied') return event.type === 'model.requested' && event.turn === later.turn;
  return later.type === 'interrupt.closed' && event.type === 'interrupt.opened' && event.interrupt.id === later.id;
}

const toolOf = (root: GraphDocument, { node, tool }: { node: string; tool: string }): ToolDocument | undefined =>
  own(locate(root, node)?.graph.tools, tool);

/**
 * Lists in order a visit's model turns, calls, questions and messages that began or ended after the event numbered
 * `since`.
 */
export function Exchanges({ events, since }: { events: RunEvent[]; since: number }): ReactNode {
  const root = useDocument(({ document }) => document);
  const recent = events.filter(({ seq }) => seq > since);
  return events.map((event) => {
    if (event.seq <= since && !recent.some((later) => settles(later, event))) return null;
    switch (event.type) {
      case 'model.requested':
        return <ModelTurn key={event.seq} asked={event} events={events} />;
      case 'answer.rejected':
        return (
          <Block key={event.seq} title="Its answer" aside={<Badge tone="danger">Sent back</Badge>}>
            <Fields values={event.answer} />
            <p className="text-danger text-xs wrap-anywhere">{event.message}</p>
          </Block>
        );
      case 'budget.spent':
        return <Block key={event.seq} title={`Its budget of ${event.budget} ran out`} />;
      case 'call.started':
        return <Call key={event.seq} started={event} events={events} />;
      case 'call.settled':
        return (
          <Block
            key={event.seq}
            title={`Confirms ${describeTool(event.tool)}`}
            aside={<Badge tone="ok">Settled</Badge>}
          >
            <p className="text-muted text-xs">An earlier call was in doubt. From here on it counts as done.</p>
          </Block>
        );
      case 'call.undone':
        return (
          <Block
            key={event.seq}
            title={`Takes back ${describeTool(event.tool)}`}
            aside={<Badge tone="ok">Undone</Badge>}
          >
            <p className="text-muted text-xs">From here on that call counts as not made.</p>
          </Block>
        );
      case 'undo.failed':
        return (
          <Block
            key={event.seq}
            title={`${describeTool(event.tool)} may still stand`}
            aside={<Badge tone="warn">Not undone</Badge>}
          >
            <p className="text-warn text-xs wrap-anywhere">{event.message}</p>
          </Block>
        );
      case 'call.denied':
        return (
          <Block
            key={event.seq}
            title={`Tried ${describeTool(event.tool)}`}
            aside={<Badge tone="danger">Not made</Badge>}
          >
            <Fields values={withMoney(event.args, toolOf(root, event)?.input?.properties)} />
            <p className="text-danger text-xs wrap-anywhere">{event.message}</p>
          </Block>
        );
      case 'interrupt.opened':
        // A played turn is shown as the model's turn.
        return !event.interrupt.turn && <Question key={event.seq} opened={event} events={events} />;
      case 'receive.opened':
        // A move to another version opens the wait again, with its new deadline.
        return (
          event === eventsOf(events, 'receive.opened').at(-1) && (
            <Receive key={event.seq} opened={event} events={events} />
          )
        );
      case 'delay.started':
        return <DelayBlock key={event.seq} started={event} events={events} />;
      case 'said':
        return <Bubble key={event.seq}>{event.text}</Bubble>;
      default:
        return null;
    }
  });
}

function Part({ name, aside, children }: { name: string; aside?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col gap-0.5 px-2 py-1.5 text-xs">
      <p className="flex items-center justify-between gap-2 text-2xs text-faint">
        {name}
        {aside}
      </p>
      {children}
    </div>
  );
}

const Parts = ({ children }: { children: ReactNode }): ReactNode => (
  <div className="divide-y rounded-md border">{children}</div>
);

function attemptWords({ port, transient, cutOff, ms }: Attempt): string {
  if (cutOff) return 'cut off by a restart';
  const words = { ok: 'ok', empty: 'found nothing', refused: 'refused', error: 'error', unknown: 'timed out' }[port];
  return `${transient ? 'passing error' : words}${ms > 0 ? ` after ${duration(ms)}` : ''}`;
}

function Call({ started, events }: { started: EventOf<'call.started'>; events: RunEvent[] }): ReactNode {
  const ended = eventsOf(events, 'call.ended').find(({ call }) => call === started.call);
  const retries = eventsOf(events, 'call.retried').filter(({ call }) => call === started.call);
  const retry = retries.at(-1);
  const { attempts = retries.flatMap(({ after }) => after ?? []), result } = ended ?? {};
  const source = useShownSimulation()?.progress.sources.get(started.call);
  const isStandIn = useRealRun()?.standIns?.tools.includes(started.tool) || (source && result !== undefined);
  const output = useDocument(({ document }) => toolOf(document, started)?.output);
  const isBare = result === undefined || (isJsonObject(result) && Object.keys(result).length === 0);
  return (
    <Block
      title={`${started.repeat ? 'Repeats' : started.undoes ? 'Undoes it with' : 'Calls'} ${describeTool(started.tool)}`}
      aside={
        <Badge icon={started.effect === 'irreversible' ? Lock : undefined}>{EFFECT_INFO[started.effect].title}</Badge>
      }
    >
      {started.repeat && <p className="text-muted text-xs">{repeatWords(started, ended)}</p>}
      <Parts>
        {Object.keys(started.args).length > 0 && (
          <Part name="Arguments">
            <Fields values={{ ...started.args, ...started.amounts }} />
          </Part>
        )}
        {retry && attempts.length > 0 && (
          <Part name="Attempts">
            <ol className="list-inside list-decimal marker:text-faint">
              {[...attempts.entries()].map(([index, attempt]) => (
                <li key={index} className="wrap-anywhere">
                  {attempt.verify
                    ? `Look-up with ${describeTool(retry.tool)}: ${attemptWords(attempt)}`
                    : sentenceCase(attemptWords(attempt))}
                  {attempt.message && <span className="text-muted"> ({attempt.message})</span>}
                </li>
              ))}
            </ol>
          </Part>
        )}
        <Part
          name={ended ? `Result${ended.at > started.at ? `, after ${duration(ended.at - started.at)}` : ''}` : 'Result'}
          aside={ended && (source === 'reader' ? <Badge>From the sandbox</Badge> : isStandIn && <StandInBadge />)}
        >
          {ended && !isBare && <Value value={valueWithMoney(result, output)} />}
          {ended && isBare && <p className="wrap-anywhere">{ended.message ?? sentenceCase(ended.port)}</p>}
          {!ended && <p className="text-muted">{pendingWords(retry)}</p>}
        </Part>
      </Parts>
    </Block>
  );
}

function pendingWords(retry: EventOf<'call.retried'> | undefined): string {
  if (!retry) return 'None yet.';
  return retry.verify
    ? `Not certain, so it is being looked up with ${describeTool(retry.tool)}.`
    : `None yet. This is attempt ${retry.attempt}.`;
}

function Question({ opened, events }: { opened: EventOf<'interrupt.opened'>; events: RunEvent[] }): ReactNode {
  const { id, question, shows, amounts, answers, role, deadline } = opened.interrupt;
  const closed = eventsOf(events, 'interrupt.closed').find((event) => event.id === id);
  const approvals = eventsOf(events, 'interrupt.approved').filter((event) => event.id === id);
  const after = (at: number): string => (at > opened.at ? `, after ${duration(at - opened.at)}` : '');
  return (
    <Block title={role ? `Asks ${role}` : 'Asks the user'}>
      <Parts>
        <Part name={deadline === undefined ? 'Question' : `Question, open for ${duration(deadline - opened.at)}`}>
          <p className="whitespace-pre-line font-medium wrap-anywhere">{question}</p>
          <Fields values={{ ...shows, ...amounts }} />
        </Part>
        {approvals.map(({ seq, count, quorum, by, at }) => (
          <Part key={seq} name={`Approval ${count} of ${quorum}${after(at)}`}>
            <p className="wrap-anywhere">Approved{by && ` by ${by.name}`}</p>
          </Part>
        ))}
        {closed && (
          <Part name={`Answer${after(closed.at)}`}>
            <p>
              {closed.port === undefined
                ? 'None: it was no longer needed.'
                : answeredWord(opened.interrupt, closed.port)}
              {closed.by && closed.by.kind !== 'local' && ` by ${closed.by.name}`}
            </p>
            <Fields values={withMoney(closed.value ?? {}, own(answers, closed.port ?? '')?.properties)} />
          </Part>
        )}
      </Parts>
    </Block>
  );
}

function Receive({ opened, events }: { opened: EventOf<'receive.opened'>; events: RunEvent[] }): ReactNode {
  const [closed] = eventsOf(events, 'receive.closed');
  const schema = useDocument(({ document }) => {
    const graph = locate(document, opened.node)?.graph;
    const path = graphPaths(document).find((one) => graphAt(document, one) === graph);
    return own(eventsSeenAt(document, path ?? []), opened.event)?.schema;
  });
  const after = ({ at }: RunEvent): string => (at > opened.at ? `, after ${duration(at - opened.at)}` : '');
  return (
    <Block title={`Waits for ${quoted(spaced(opened.event))}`}>
      <Parts>
        <Part name={`Key, awaited for up to ${duration(opened.deadline - opened.at)}`}>
          <p className="select-text wrap-anywhere">{opened.key}</p>
        </Part>
        {eventsOf(events, 'event.skipped').map((skipped) => (
          <Part key={skipped.seq} name={`Event${after(skipped)}`} aside={<Badge tone="warn">Skipped</Badge>}>
            <p className="wrap-anywhere">{skipped.message}</p>
          </Part>
        ))}
        {closed && (
          <Part name={`Event${closed.by ? ` from ${closed.by.name}` : ''}${after(closed)}`}>
            {closed.port === 'ok' ? (
              <Value value={valueWithMoney(closed.value ?? null, schema)} />
            ) : (
              <p>{closed.port ? 'None came in time.' : 'None: it was no longer needed.'}</p>
            )}
          </Part>
        )}
      </Parts>
    </Block>
  );
}

/** Shows one request to a specialist's model: the tools it was offered, what it said, and the calls it asked for. */
function ModelTurn({ asked, events }: { asked: EventOf<'model.requested'>; events: RunEvent[] }): ReactNode {
  const replied = eventsOf(events, 'model.replied').find(({ turn }) => turn === asked.turn);
  const isPlayed = eventsOf(events, 'interrupt.opened').some(({ interrupt }) => interrupt.turn);
  const cost = [
    replied?.tokens && tokenWords(replied.tokens),
    replied && replied.at > asked.at && duration(replied.at - asked.at),
  ].filter(Boolean);
  const { tools = [] } = asked;
  const wanted = replied?.calls.map(({ tool }) => titleOfTool(tool)) ?? [];
  return (
    <Block
      title={`Model, turn ${asked.turn}`}
      aside={isPlayed ? <StandInBadge /> : cost.length > 0 && <Badge>{cost.join(', ')}</Badge>}
    >
      <Fields
        values={{
          ...(tools.length > 0 && { Offered: tools.map(titleOfTool).join(', ') }),
          ...(wanted.length > 0 && { 'Asks for': wanted.join(', ') }),
        }}
      />
      {replied?.text && <Bubble>{replied.text}</Bubble>}
      {replied?.failure && <p className="text-danger text-xs wrap-anywhere">{replied.failure}</p>}
      {!replied && <p className="text-muted text-xs">No reply has come.</p>}
    </Block>
  );
}
