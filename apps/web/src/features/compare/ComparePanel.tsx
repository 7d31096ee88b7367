import type { Change, DiffReport } from '@interlock/shared';
import { useInfiniteQuery } from '@tanstack/react-query';
import { GitCompareArrows, type LucideIcon, Minus, Pencil, Play, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { listRevisions } from '../../api/graphs.ts';
import { useAnalysis } from '../../state/analysis.ts';
import { useDocument } from '../../state/document.ts';
import { simulateScenario } from '../../state/simulation.ts';
import { enterPath, focusOn, revealNode } from '../../state/view.ts';
import { Button } from '../../ui/Button.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Field, Message } from '../../ui/Field.tsx';
import { Section } from '../../ui/Section.tsx';
import { Select } from '../../ui/Select.tsx';
import { moment } from '../runs/words.ts';
import { compareWith, useComparison } from './comparison.ts';

const ICONS: Record<Change['type'], LucideIcon> = { added: Plus, removed: Minus, changed: Pencil };

export function ComparePanel(): ReactNode {
  const id = useDocument((state) => state.id);
  const latest = useDocument((state) => state.revision);
  const { plan } = useAnalysis();
  const { revision, found, failure } = useComparison();
  const { data, error, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: ['revisions', id, latest],
    queryFn: ({ pageParam }) => listRevisions(id, pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    placeholderData: (earlier) => earlier,
  });
  if (latest <= 1) {
    return (
      <EmptyState icon={GitCompareArrows} title="Nothing to compare yet">
        Each edit is saved as a revision. Make one, and see here which runs it changes.
      </EmptyState>
    );
  }
  const earlier = data?.pages.flatMap(({ items }) => items).filter((item) => item.revision < latest) ?? [];
  const options = earlier.map((item) => ({
    value: String(item.revision),
    label: `Revision ${item.revision} · ${moment(item.updatedAt)}`,
  }));
  return (
    <>
      <div className="flex flex-col gap-2 border-line border-b p-3">
        <Field
          label="Compare the graph with"
          hint={revision === undefined && 'See what was edited since, and the runs that now go another way.'}
          error={failure ?? error?.message}
        >
          <Select
            placeholder="An earlier revision…"
            value={revision?.toString()}
            options={options}
            onChange={(chosen) => compareWith(Number(chosen))}
          />
        </Field>
        {hasNextPage && (
          <Button size="sm" variant="ghost" className="self-start" onClick={() => fetchNextPage()}>
            List older revisions
          </Button>
        )}
        {revision !== undefined && !found && !failure && (
          <p role="status" className="text-muted text-xs">
            {plan ? 'Comparing…' : 'Revisions are compared once the graph has no errors.'}
          </p>
        )}
      </div>
      {found && <Findings report={found.report} />}
    </>
  );
}

function Findings({ report: { same, changes, examples, caveat } }: { report: DiffReport }): ReactNode {
  return (
    <>
      <Section title="Runs that differ" hint={same && 'None. The two behave the same in every run.'}>
        {!same && (
          <>
            <ul
              aria-label="Runs that differ"
              className="flex flex-col divide-y divide-line rounded-lg border border-line empty:hidden"
            >
              {examples.map((example) => (
                <li key={example.name} className="flex items-start gap-2 p-2.5">
                  <span className="min-w-0 flex-1 wrap-anywhere">{example.name}</span>
                  <Button size="sm" icon={Play} onClick={() => simulateScenario(example, { play: true })}>
                    Play
                  </Button>
                </li>
              ))}
            </ul>
            {caveat && <Message tone="warning">{caveat}</Message>}
          </>
        )}
      </Section>
      <Section title="Edits" hint={changes.length === 0 && 'None that can affect a run.'}>
        {changes.length > 0 && (
          <ul aria-label="Edits" className="-mx-1.5">
            {[...changes.entries()].map(([index, change]) => (
              <Edit key={index} change={change} />
            ))}
          </ul>
        )}
      </Section>
    </>
  );
}

function show({ part, name, subgraph = [] }: Change): void {
  enterPath(subgraph);
  if (part === 'node' || part === 'edge') revealNode(name.split('.')[0] ?? name);
  else if (part !== 'setting') focusOn({ type: part, name });
}

function Edit({ change }: { change: Change }): ReactNode {
  const { type, part, message, subgraph } = change;
  const Icon = ICONS[type];
  return (
    <li data-change={type}>
      <button
        type="button"
        disabled={type === 'removed' || part === 'setting'}
        className="flex w-full gap-2 rounded-md px-1.5 py-1 text-left text-xs enabled:hover:bg-sunken"
        onClick={() => show(change)}
      >
        <Icon aria-hidden size={12} strokeWidth={2.5} className="mt-0.5 shrink-0 text-(--change)" />
        <span className="min-w-0 wrap-anywhere">
          {subgraph && <span className="text-faint">{subgraph.join(' / ')}: </span>}
          {message}
        </span>
      </button>
    </li>
  );
}
