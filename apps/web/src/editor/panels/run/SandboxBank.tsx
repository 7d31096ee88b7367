import {
  type Currency,
  currencyNamed,
  formatMoney,
  type GraphDocument,
  type SandboxFault,
  type SandboxFaults,
  type SandboxView,
  sentenceCase,
  standInName,
} from '@interlock/shared';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { resetSandbox, setFaults } from '../../../api/sandbox.ts';
import { Allowed, LockedUnlessAllowed } from '../../../common/account/Allowed.tsx';
import { withMoney } from '../../../common/digits.ts';
import { QUOTAS_KEY, SANDBOX_KEY, useSandbox } from '../../../common/runs/queries.ts';
import { StandInBadge } from '../../../common/runs/StandInBadge.tsx';
import { formatTime, plainFields } from '../../../common/words.ts';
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
const paise = (amount: number): string => formatMoney(amount, currencyNamed('INR') as Currency, 'en-IN');
const count = (total: number, tone?: 'warn'): ReactNode => total > 0 && <Badge tone={tone}>{total}</Badge>;

/** Maps the name of each fault switch that the graph's tools have to its label. */
function switchesOf(document: GraphDocument, operations: string[]): Map<string, string> {
  return new Map(
    toolOperationsOf(document).map((one) =>
      one.connection === 'bank' && operations.includes(one.operation)
        ? [one.operation, one.operation]
        : [standInName(one), one.tool],
    ),
  );
}

interface Entry {
  key: string;
  what: string;
  details: string;
  at: number;
  aside: ReactNode;
}

const HOLD_TONES = { held: 'warn', released: undefined, settled: 'ok', returned: 'danger' } as const;

/** The bank's account that a graph uses, if any. */
type Account = 'current' | 'payouts' | undefined;

/** Lists the account's debits or holds, and the writes that stand-ins have taken, oldest first. */
function entriesOf({ transfers, payouts, writes }: SandboxView, account: Account, { tools }: GraphDocument): Entry[] {
  return [
    ...(account === 'payouts' ? payouts.holds : []).map(({ hold, amount, state, beneficiary, reference, at }) => ({
      key: hold,
      what: `${paise(amount)}${beneficiary ? ` to ${beneficiary}` : ''}`,
      details: reference ?? hold,
      at,
      aside: <Badge tone={HOLD_TONES[state]}>{sentenceCase(state)}</Badge>,
    })),
    ...(account === 'current' ? transfers : []).map(({ reference, beneficiary, amount, at }) => ({
      key: reference,
      what: `To ${beneficiary}`,
      details: reference,
      at,
      aside: `−${rupees(amount)}`,
    })),
    ...writes.map(({ key, tool, args, at }) => ({
      key,
      what: tool,
      details: plainFields(withMoney(args, own(tools, tool)?.input?.properties)),
      at,
      aside: <StandInBadge />,
    })),
  ].sort((one, other) => one.at - other.at);
}

/** Shows the sandbox's ledger and faults, and the bank's balance and inbox if the graph uses the bank. */
export function SandboxBank(): ReactNode {
  const client = useQueryClient();
  const { data: bank, error } = useSandbox();
  const [tab, setTab] = useState<'ledger' | 'inbox' | 'faults'>('ledger');
  const change = useMutation({
    mutationFn: (faults: SandboxFaults | 'reset') => (faults === 'reset' ? resetSandbox() : setFaults(faults)),
    onSuccess: (view) => {
      client.setQueryData(SANDBOX_KEY, view);
      void client.invalidateQueries({ queryKey: QUOTAS_KEY });
    },
    scope: { id: 'sandbox' },
  });
  const faults = change.isPending && change.variables !== 'reset' ? change.variables : (bank?.faults ?? {});
  const failure = change.error ?? (bank ? null : error);
  const document = useDocument((state) => state.document);
  const switches = switchesOf(document, bank?.operations ?? []);
  const usesBank = bank?.operations.some((operation) => switches.has(operation)) ?? true;
  const title = usesBank ? 'Sandbox bank' : 'Sandbox';
  const account = switches.has('hold_funds') ? 'payouts' : usesBank ? 'current' : undefined;
  const entries = bank ? entriesOf(bank, account, document) : [];
  return (
    <Section
      title={title}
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
          {usesBank && (
            <p className="flex items-baseline justify-between px-3 pt-2 text-muted text-xs">
              {account === 'payouts' ? 'Available for payouts' : 'Balance'}{' '}
              <b className="font-semibold text-[17px] text-ink tabular-nums">
                {account === 'payouts' ? paise(bank.payouts.available) : rupees(bank.balance)}
              </b>
            </p>
          )}
          <Tabs
            label={title}
            value={tab}
            onChange={setTab}
            className="max-h-80"
            tabs={[
              { value: 'ledger', label: 'Ledger', badge: count(entries.length) },
              ...(usesBank ? [{ value: 'inbox' as const, label: 'Inbox', badge: count(bank.messages.length) }] : []),
              { value: 'faults', label: 'Faults', badge: count(Object.keys(faults).length, 'warn') },
            ]}
          >
            {tab === 'ledger' && <Ledger entries={entries} />}
            {tab === 'inbox' && <Inbox messages={bank.messages} />}
            <LockedUnlessAllowed to="run">
              {tab === 'faults' && <Faults switches={switches} faults={faults} onChange={change.mutate} />}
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

function Ledger({ entries }: { entries: Entry[] }): ReactNode {
  return (
    <Latest label="Ledger" empty="No entries yet. No real money moves here.">
      {entries.map(({ key, what, details, at, aside }) => (
        <li key={key} className="flex items-center justify-between gap-2">
          <span className="min-w-0">
            <span className="block truncate">{what}</span>
            <span className="line-clamp-2 text-2xs text-faint wrap-anywhere">
              {details && `${details} · `}
              {formatTime(at)}
            </span>
          </span>
          <span className="flex font-medium tabular-nums">{aside}</span>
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

interface FaultsProps extends Pick<SandboxView, 'faults'> {
  switches: Map<string, string>;
  onChange: (faults: SandboxFaults) => void;
}

/** Lists the operations that this graph calls, and any other that has a fault. */
function Faults({ switches, faults, onChange }: FaultsProps): ReactNode {
  return (
    <div className="flex flex-col gap-1 px-3 py-2">
      {[...new Set([...switches.keys(), ...Object.keys(faults)])].map((name) => (
        <div key={name} className="flex items-center justify-between gap-2 text-xs">
          <span className="truncate">{switches.get(name) ?? name}</span>
          <Select
            aria-label={`Fault of ${switches.get(name) ?? name}`}
            className="w-34 shrink-0"
            value={own(faults, name) ?? 'none'}
            options={FAULTS}
            onChange={(fault) => onChange(withKey(faults, name, fault === 'none' ? undefined : fault))}
          />
        </div>
      ))}
    </div>
  );
}
