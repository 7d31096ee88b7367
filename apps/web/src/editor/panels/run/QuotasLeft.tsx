import { describeUsage, type GraphDocument, numberFormatOf, type QuotaUsage } from '@interlock/shared';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useDeferredValue, useState } from 'react';
import { getQuotas } from '../../../api/quotas.ts';
import { QUOTAS_KEY } from '../../../common/runs/queries.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Section.tsx';
import { TextInput } from '../../../ui/TextInput.tsx';
import { useDocument, useSaving, useSession } from '../../session/hooks.ts';
import type { NextRun } from './mode.ts';

/** Other people's runs, and the window itself, change the counts without telling this tab. */
const REFRESH_MS = 5000;

/** Shows what is left of each quota with a window, for the draft or the live version. */
export function QuotasLeft({ published }: Pick<NextRun, 'published'>): ReactNode {
  const { graphId } = useSession();
  const revision = useSaving((state) => state.revision);
  const draft = useDocument((state) => state.document);
  const [typed, setTyped] = useState('');
  const by = useDeferredValue(typed.trim());
  const { data, error } = useQuery({
    queryKey: [...QUOTAS_KEY, graphId, published?.revision ?? revision, !published, by],
    queryFn: () => getQuotas(graphId, !published, by),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
    staleTime: 0,
    // A new graph is not on the server until its first save.
    enabled: revision > 0,
  });
  const items = data?.items ?? [];
  // A draft with errors has no counts to show, and its problems are listed elsewhere.
  if (items.length === 0) return null;
  const mode = items[0]?.mode;
  return (
    <Section title="Quotas" action={mode && <Badge>{mode === 'live' ? 'Live' : 'Sandbox'}</Badge>}>
      {error && <Notice tone="warn">{error.message}</Notice>}
      {(typed !== '' || items.some(({ hasMore, counts }) => hasMore || counts.length > 1)) && (
        <TextInput
          aria-label="Find a count"
          placeholder="Find a count by its exact value"
          value={typed}
          onChange={setTyped}
        />
      )}
      {items.map((usage) => (
        <Usage key={usage.name} usage={usage} graph={published?.document ?? draft} />
      ))}
    </Section>
  );
}

function Usage({ usage, graph }: { usage: QuotaUsage; graph: GraphDocument }): ReactNode {
  const { title, counts } = describeUsage(usage, numberFormatOf(graph));
  return (
    <div className="flex flex-col gap-1.5">
      <p className="text-muted text-xs wrap-anywhere">{title}</p>
      {counts.length === 0 && <p className="text-faint text-xs">Nothing is taken.</p>}
      <ul aria-label={title} className="flex flex-col gap-2">
        {[...counts.entries()].map(([index, { whose, left, used }]) => (
          <li key={index} className="flex flex-col gap-1">
            <span className="flex justify-between gap-2">
              {whose !== undefined && <span className="truncate">{whose}</span>}
              <span className="shrink-0 tabular-nums">{left}</span>
            </span>
            <span aria-hidden className="h-1 overflow-hidden rounded-full bg-accent-soft">
              <span
                className={`block h-full ${used >= usage.max ? 'bg-danger' : 'bg-accent'}`}
                style={{ width: `${used >= usage.max ? 100 : (100 * used) / usage.max}%` }}
              />
            </span>
          </li>
        ))}
      </ul>
      {usage.hasMore && <p className="text-faint text-xs">These are the fullest counts.</p>}
    </div>
  );
}
