import { withAuthorsNote } from '@interlock/engine';
import { type SafeguardChange, spaced } from '@interlock/shared';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '../../ui/Badge.tsx';
import { sentenceCase } from '../words.ts';

/** The types of change, with those that most need review first. */
const TONES: [SafeguardChange['type'], Tone][] = [
  ['removed', 'danger'],
  ['changed', 'warn'],
  ['added', 'neutral'],
];

/** The first release stored messages that quote a rule's description as if it were the rule. This marks it as a note. */
function withNoteMarked(message: string): string {
  const [, sentence, description] = /^(The rule \S+ is (?:new|gone)): “(.*)”$/s.exec(message) ?? [];
  return sentence ? withAuthorsNote(`${sentence}.`, { description }) : message;
}

export function SafeguardChanges({ changes }: { changes: SafeguardChange[] }): ReactNode {
  const rows = TONES.flatMap(([type, tone]) =>
    changes.flatMap((change) => (change.type === type ? { ...change, tone } : [])),
  );
  return (
    <ul aria-label="Changes to rules and safeguards" className="flex flex-col gap-2">
      {[...rows.entries()].map(([index, { type, part, tone, subgraph, message, before, after }]) => (
        <li key={index} className="flex break-inside-avoid items-start gap-2">
          <Badge tone={tone} className="mt-px w-16 justify-center">
            {sentenceCase(type)}
          </Badge>
          <div className="min-w-0 wrap-anywhere">
            {subgraph.length > 0 && (
              <span className="text-faint">{subgraph.map((name) => sentenceCase(spaced(name))).join(' › ')}: </span>
            )}
            {withNoteMarked(message)}
            <Side label="Was" text={before} isCode={part !== 'rule' && part !== 'quota'} />
            <Side label="Now" text={after} isCode={part !== 'rule' && part !== 'quota'} />
          </div>
        </li>
      ))}
    </ul>
  );
}

function Side({ label, text, isCode }: { label: string; text?: string; isCode: boolean }): ReactNode {
  if (text === undefined) return null;
  return (
    <p className="mt-0.5 flex gap-1 text-muted text-xs">
      <span className="w-8 shrink-0 text-faint">{label}</span>
      <span className={isCode ? 'min-w-0 font-mono' : 'min-w-0'}>{text}</span>
    </p>
  );
}
