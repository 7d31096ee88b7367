import type { SandboxFault, SandboxFaults, SandboxView } from '@interlock/shared';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { resetSandbox, setFaults } from '../../../api/sandbox.ts';
import { Allowed, LockedUnlessAllowed } from '../../../common/account/Allowed.tsx';
import { SANDBOX_KEY, useSandbox } from '../../../common/runs/queries.ts';
import { formatTime } from '../../../common/words.ts';
import { toolOperationsOf } from '../../../document/dependencies.ts';
import { own } from '../../../document/path.ts';
import { withKey } from '../../../document/records.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Section.tsx';
import { Select } from '../../../ui/Select.tsx';
import { Tabs } from '../../../ui/Tabs.tsx';
import { useDocument } from '../../session/hooks.ts';

const LATEST = 50;
const FAULTS: { value: SandboxFault | 'none'; label: string }[] = [
  { value: 'none', label: 'Works' },
  { value: 'slow', label: 'Is slow' },
  { value: 'error', label: 'Fails' },
  { value: 'timeout', label: 'Acts, times out' },
];

const rupees = (amount: number): string => `₹${amount.toLocaleString('en-IN')}`;
const count = (total: number, tone?: 'warn'): ReactNode => total > 0 && <Badge tone={tone}>{total}</Badge>;

/** Shows the sandbox bank's balance, ledger, inbox and faults. */
export function SandboxBank(): ReactNode {
  const client = useQueryClient();
  const { data: bank, error } = useSandbox();
  const [tab, setTab] = useState<'ledger' | 'inbox' | 'faults'>('ledger');
  const change = useMutation({
    mutationFn: (faults: SandboxFaults | 'reset') => (faults === 'reset' ? resetSandbox() : setFaults(faults)),
    onSuccess: (view) => client.setQueryData(SANDBOX_KEY, view),
    scope: { id: 'sandbox' },
  });
  const faults = change.isPending && change.variables !== 'reset' ? change.variables : (bank?.faults ?? {});
  const failure = change.error ?? (bank ? null : error);
  return (
    <Section
      title="Sandbox bank"
      action={
        <Allowed to="run">
          <Button size="sm" variant="ghost" icon={RotateCcw} onClick={() => change.mutate('reset')}>
            Reset
          </Button>
        </Allowed>
      }
    >
      {failure && <Notice tone="warn">{failure.message}</Notice>}
      {bank && (
        <div className="rounded-lg border">
          <p className="flex items-baseline justify-between px-3 pt-2 text-muted text-xs">
            Balance <b className="font-semibold text-[17px] text-ink tabular-nums">{rupees(bank.balance)}</b>
          </p>
          <Tabs
            label="Sandbox bank"
            value={tab}
            onChange={setTab}
            className="max-h-80"
            tabs={[
              { value: 'ledger', label: 'Ledger', badge: count(bank.transfers.length) },
              { value: 'inbox', label: 'Inbox', badge: count(bank.messages.length) },
              { value: 'faults', label: 'Faults', badge: count(Object.keys(faults).length, 'warn') },
            ]}
          >
            {tab === 'ledger' && <Ledger transfers={bank.transfers} />}
            {tab === 'inbox' && <Inbox messages={bank.messages} />}
            <LockedUnlessAllowed to="run">
              {tab === 'faults' && <Faults operations={bank.operations} faults={faults} onChange={change.mutate} />}
            </LockedUnlessAllowed>
          </Tabs>
        </div>
      )}
    </Section>
  );
}

function Latest({ label, empty, children }: { label: string; empty: string; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return <p className="px-3 py-2.5 text-faint text-xs">{empty}</p>;
  return (
    <ul aria-label={label} className="divide-y text-xs *:px-3 *:py-1.5">
      {children.slice(-LATEST).reverse()}
      {children.length > LATEST && <li className="text-faint">and {children.length - LATEST} earlier</li>}
    </ul>
  );
}

function Ledger({ transfers }: Pick<SandboxView, 'transfers'>): ReactNode {
  return (
    <Latest label="Debits" empty="No debits yet. No real money moves here.">
      {transfers.map(({ reference, beneficiary, amount, at }) => (
        <li key={reference} className="flex items-center justify-between gap-2">
          <span className="min-w-0">
            <span className="block truncate">To {beneficiary}</span>
            <span className="text-2xs text-faint">
              {reference} · {formatTime(at)}
            </span>
          </span>
          <span className="font-medium tabular-nums">−{rupees(amount)}</span>
        </li>
      ))}
    </Latest>
  );
}

function Inbox({ messages }: Pick<SandboxView, 'messages'>): ReactNode {
  return (
    <Latest label="Messages" empty="One-time codes and confirmations land here.">
      {messages.map(({ id, text, at }) => (
        <li key={id} className="wrap-anywhere">
          {text} <span className="block text-2xs text-faint">{formatTime(at)}</span>
        </li>
      ))}
    </Latest>
  );
}

interface FaultsProps extends Pick<SandboxView, 'operations' | 'faults'> {
  onChange: (faults: SandboxFaults) => void;
}

/** Lists the operations that this graph calls, and any other that has a fault. */
function Faults({ operations, faults, onChange }: FaultsProps): ReactNode {
  const document = useDocument((state) => state.document);
  const used = new Set(toolOperationsOf(document).map(({ operation }) => operation));
  return (
    <div className="flex flex-col gap-1 px-3 py-2">
      {operations
        .filter((operation) => used.has(operation) || Object.hasOwn(faults, operation))
        .map((operation) => (
          <div key={operation} className="flex items-center justify-between gap-2 text-xs">
            <span className="truncate">{operation}</span>
            <Select
              aria-label={`Fault of ${operation}`}
              className="w-34 shrink-0"
              value={own(faults, operation) ?? 'none'}
              options={FAULTS}
              onChange={(fault) => onChange(withKey(faults, operation, fault === 'none' ? undefined : fault))}
            />
          </div>
        ))}
    </div>
  );
}
