import { type ReactNode, useEffect } from 'react';
import { GUARD_ICONS } from '../../../common/reach/guard-icons.ts';
import type { Guard } from '../../../common/reach/guards.ts';
import type { Way, Ways } from '../../../common/reach/ways.ts';
import { RuleSentence } from '../../../common/rules/RuleSentence.tsx';
import { Section } from '../../../ui/Section.tsx';
import { useRunPrefix, useTitle, useView } from '../../session/hooks.ts';
import { usePointedWay, useWays } from './use-ways.ts';

const MOST_IN_DIGITS = 10n ** 12n;

function summaryOf({ count, isExact, listed }: Ways, start: string): string {
  if (count === 0n) return `No way leads from ${start} to a call of it.`;
  if (count === 1n && isExact) return `One way leads here from ${start}.`;
  const number =
    count > MOST_IN_DIGITS ? 'More than a trillion' : `${isExact ? '' : 'At least '}${count.toLocaleString('en-US')}`;
  const rest = isExact && count === BigInt(listed.length) ? '' : ` All are lit, and ${listed.length} are listed.`;
  return `${number} ways lead here from ${start}.${rest}`;
}

/** Lists the ways from the start to an irreversible tool, and what guards each. It shows nothing for another tool. */
export function WaysSection({ tool }: { tool: string }): ReactNode {
  const ways = useWays(tool);
  const isInside = useView(({ path }) => path.length > 0);
  if (!ways) return null;
  const { listed, always, count } = ways;
  const [only] = count === 1n ? listed : [];
  return (
    <Section
      title="Ways here"
      hint={summaryOf(ways, isInside ? 'the start of this subgraph' : 'the start')}
      collapsible
    >
      {only && <Guards guards={[...always, ...only.guards]} />}
      {count > 1n && (
        <>
          <div>
            <h4 className="mb-1 font-medium text-xs">On every way</h4>
            <Guards guards={always} />
          </div>
          <ol aria-label="Ways" className="-mx-1.5 flex max-h-80 flex-col gap-1 overflow-auto p-0.5">
            {[...listed.entries()].map(([index, way]) => (
              <WayRow key={index} way={way} number={index + 1} />
            ))}
          </ol>
          <p className="text-faint text-xs">These are the ways as drawn. Their conditions may rule some of them out.</p>
        </>
      )}
    </Section>
  );
}

const stopPointing = (): void => usePointedWay.setState({ links: undefined });

function WayRow({ way: { caller, links, guards }, number }: { way: Way; number: number }): ReactNode {
  const title = useTitle(useRunPrefix() + caller);
  const point = (): void => usePointedWay.setState({ links });
  useEffect(() => stopPointing, []);
  return (
    <li
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the focus lights the way on the canvas, as the pointer does
      tabIndex={0}
      className="rounded-md border p-1.5 hover:bg-sunken"
      onPointerEnter={point}
      onPointerLeave={stopPointing}
      onFocus={point}
      onBlur={stopPointing}
    >
      <h4 className="mb-1 font-medium text-xs">
        Way {number} <span className="font-normal text-faint">to “{title}”</span>
      </h4>
      <Guards guards={guards} />
    </li>
  );
}

function Guards({ guards }: { guards: Guard[] }): ReactNode {
  if (guards.length === 0) return <p className="text-faint text-xs">No guard of its own.</p>;
  return (
    <ul className="flex flex-col gap-1">
      {[...guards.entries()].map(([index, { type, text }]) => {
        const Icon = GUARD_ICONS[type];
        return (
          <li key={index} className="flex gap-1.5 text-muted text-xs">
            <Icon aria-hidden size={12} className="mt-0.5 shrink-0" />
            <span className="min-w-0 wrap-anywhere">
              <RuleSentence words={text} />
            </span>
          </li>
        );
      })}
    </ul>
  );
}
