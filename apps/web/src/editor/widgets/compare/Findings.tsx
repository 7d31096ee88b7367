import './compare.css';
import { type Change, type DiffReport, titleOfSubgraph } from '@interlock/shared';
import { type LucideIcon, Minus, Pencil, Play, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Message } from '../../../ui/Field.tsx';
import { Section } from '../../../ui/Section.tsx';
import { useSession } from '../../session/hooks.ts';
import type { Session } from '../../session/session.ts';
import { simulationOf } from '../../session/simulation.ts';

const ICONS: Record<Change['type'], LucideIcon> = { added: Plus, removed: Minus, changed: Pencil };

interface FindingsProps {
  report: DiffReport;
  /** This is called just before something is shown on the canvas. */
  onShow?: () => void;
}

export function Findings({ report: { same, changes, examples, caveat }, onShow }: FindingsProps): ReactNode {
  const session = useSession();
  return (
    <>
      <Section title="Edits" hint={changes.length === 0 && 'None that can affect a run.'}>
        {changes.length > 0 && (
          <ul aria-label="Edits" className="-mx-1.5">
            {[...changes.entries()].map(([index, change]) => (
              <Edit key={index} change={change} onShow={onShow} />
            ))}
          </ul>
        )}
      </Section>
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
                  <Button
                    size="sm"
                    icon={Play}
                    onClick={() => {
                      onShow?.();
                      simulationOf(session).openScenario(example, { play: true });
                    }}
                  >
                    Play
                  </Button>
                </li>
              ))}
            </ul>
            {caveat && <Message tone="warning">{caveat}</Message>}
          </>
        )}
      </Section>
    </>
  );
}

function show(session: Session, { part, name, subgraph = [] }: Change): void {
  session.view.enterPath(subgraph);
  if (part === 'node' || part === 'edge') session.view.revealNode(name.split('.')[0] ?? name);
  else if (part !== 'setting') session.view.focusOn({ type: part, name });
}

function Edit({ change, onShow }: { change: Change; onShow?: () => void }): ReactNode {
  const session = useSession();
  const { type, part, message, subgraph } = change;
  const Icon = ICONS[type];
  return (
    <li data-change={type}>
      <button
        type="button"
        disabled={type === 'removed' || part === 'setting'}
        className="flex w-full gap-2 rounded-md px-1.5 py-1 text-left text-xs enabled:hover:bg-sunken"
        onClick={() => {
          onShow?.();
          show(session, change);
        }}
      >
        <Icon aria-hidden size={12} strokeWidth={2.5} className="mt-0.5 shrink-0 text-(--change)" />
        <span className="min-w-0 wrap-anywhere">
          {subgraph && (
            <span className="text-faint">{subgraph.map((name) => titleOfSubgraph(name)).join(' / ')}: </span>
          )}
          {message}
        </span>
      </button>
    </li>
  );
}
