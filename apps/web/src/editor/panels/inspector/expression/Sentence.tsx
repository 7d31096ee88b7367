import { portsOf, titleOfNode } from '@interlock/shared';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Clause, type Condition, clauseAbout } from '../../../../document/expressions/conditions.ts';
import type { Term } from '../../../../document/expressions/vocabulary.ts';
import { isEnd, isStart } from '../../../../document/nodes.ts';
import { findNode } from '../../../../document/subjects.ts';
import { Button } from '../../../../ui/Button.tsx';
import { type Option, Select } from '../../../../ui/Select.tsx';
import { useGraph } from '../../../session/hooks.ts';
import { RemoveButton } from '../../../widgets/Card.tsx';
import { Predicate } from './Predicate.tsx';

interface SentenceProps {
  label: string;
  condition: Condition;
  terms: Term[];
  placeholder: string;
  onChange: (condition: Condition, isTyping?: boolean) => void;
}

const JOINS: Option<Condition['join']>[] = [
  { value: '&&', label: 'and' },
  { value: '||', label: 'or' },
];

const STEP = 'step ';
const subjectOf = (clause: Clause): string => (clause.type === 'step' ? STEP + clause.node : clause.term.source);

export function Sentence({ label, condition, terms, placeholder, onChange }: SentenceProps): ReactNode {
  const graph = useGraph();
  const { join, clauses } = condition;
  const [isAdding, setAdding] = useState(false);
  // The expression cannot store "and" or "or" until it has a second clause, so the choice is kept here.
  const [nextJoin, setNextJoin] = useState(join);
  const shownJoin = clauses.length > 1 ? join : nextJoin;
  // Each part's clauses about the subjects that it had before, so that going back to one restores its test.
  const [earlier] = useState(() => new Map<string, Clause>());
  const steps = graph.nodes.filter((node) => !isStart(node) && !isEnd(node));
  const subjects: Option[] = [
    ...terms.map(({ source, label, group }) => ({ value: source, label, group })),
    ...steps.map((node) => ({ value: STEP + node.id, label: titleOfNode(node), group: 'Steps' })),
  ];

  function about(subject: string, index: number): Clause {
    const current = clauses[index];
    if (current) earlier.set(`${index} ${subjectOf(current)}`, current);
    const restored = earlier.get(`${index} ${subject}`);
    if (restored) return restored;
    const term = terms.find(({ source }) => source === subject);
    if (term) return clauseAbout(term);
    const id = subject.slice(STEP.length);
    const node = findNode(graph, id);
    return { type: 'step', test: 'passed', node: id, port: node && portsOf(node, graph.tools)[0]?.name, holds: true };
  }

  function put(index: number, replacement: Clause[], isTyping?: boolean): void {
    if (index === clauses.length) setAdding(false);
    onChange({ join: shownJoin, clauses: clauses.toSpliced(index, 1, ...replacement) }, isTyping);
  }

  const rows = isAdding || clauses.length === 0 ? [...clauses, undefined] : clauses;
  return (
    // biome-ignore lint/a11y/useSemanticElements: RemoveButton finds its list by this role
    <div role="group" aria-label={label} className="flex flex-col gap-1">
      {rows.map((clause, index) => {
        const name = index === 0 ? label : `${label}, part ${index + 1}`;
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a clause has no identity but its place
          <div key={index} className={index === 0 ? 'flex items-start gap-0.5' : 'mt-1 flex items-start gap-0.5'}>
            <div className="flex min-w-0 flex-1 flex-wrap items-start gap-1">
              <div className="flex min-w-0 basis-full gap-1">
                {index > 0 && (
                  <Select
                    aria-label={`${name}: joined by`}
                    className="w-15 shrink-0"
                    value={shownJoin}
                    options={JOINS}
                    onChange={(next) => {
                      setNextJoin(next);
                      if (clauses.length > 1) onChange({ join: next, clauses });
                    }}
                  />
                )}
                <Select
                  aria-label={`${name}: subject`}
                  className="flex-1"
                  autoFocus={isAdding && !clause}
                  placeholder={index === 0 ? placeholder : 'Choose…'}
                  value={clause && subjectOf(clause)}
                  options={subjects}
                  onChange={(subject) => put(index, [about(subject, index)])}
                />
              </div>
              {clause && (
                <Predicate
                  name={name}
                  clause={clause}
                  terms={terms}
                  onChange={(next, isTyping) => put(index, [next], isTyping)}
                />
              )}
            </div>
            {clauses.length > 0 && (
              <span className="pt-0.5">
                <RemoveButton
                  what={`part ${index + 1} of ${label}`}
                  onRemove={() => (clause ? put(index, []) : setAdding(false))}
                />
              </span>
            )}
          </div>
        );
      })}
      {clauses.length > 0 && (
        <Button
          size="sm"
          variant="ghost"
          icon={Plus}
          className="-ml-1.5 self-start font-normal"
          aria-label={`${label}: add and/or`}
          onClick={() => setAdding(true)}
        >
          and/or
        </Button>
      )}
    </div>
  );
}
