import { COMPARISON_WORDS, describeStepTest } from '@interlock/engine';
import { currencyOf, portsOf } from '@interlock/shared';
import { Variable } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { grouped } from '../../../../common/digits.ts';
import { type Clause, COMPARISONS, sortOf, writeClause } from '../../../../document/expressions/conditions.ts';
import type { Term } from '../../../../document/expressions/vocabulary.ts';
import { findNode } from '../../../../document/subjects.ts';
import { cx } from '../../../../ui/cx.ts';
import { DurationInput } from '../../../../ui/DurationInput.tsx';
import { IconButton } from '../../../../ui/IconButton.tsx';
import { NumberInput } from '../../../../ui/NumberInput.tsx';
import { Select } from '../../../../ui/Select.tsx';
import { TextInput } from '../../../../ui/TextInput.tsx';
import { useGraph } from '../../../session/hooks.ts';

interface PredicateProps<Type extends Clause['type'] = Clause['type']> {
  name: string;
  clause: Extract<Clause, { type: Type }>;
  terms: Term[];
  onChange: (clause: Clause, isTyping?: boolean) => void;
}

/** Edits the part of a clause after its subject, such as "is more than 100". */
export function Predicate({ clause, ...props }: PredicateProps): ReactNode {
  const graph = useGraph();
  if (clause.type === 'comparison') return <Comparison clause={clause} {...props} />;

  const variants: { variant: Clause; label: string; group?: string }[] = [];
  if (clause.type === 'flag') {
    for (const holds of [true, false])
      variants.push({ variant: { ...clause, holds }, label: holds ? 'is yes' : 'is no' });
  } else {
    const node = findNode(graph, clause.node);
    const ports = [...(node ? portsOf(node, graph.tools) : []).map(({ name }) => name), undefined];
    for (const [test, group] of [
      ['passed', 'Its latest run, with its fields unchanged since'],
      ['visited', 'At any time in this run'],
    ] as const) {
      for (const variant of ports.flatMap((port) => [true, false].map((holds) => ({ ...clause, test, port, holds })))) {
        variants.push({ variant, label: describeStepTest(graph, variant), group });
      }
    }
  }
  return (
    <Select
      aria-label={`${props.name}: test`}
      className="flex-1"
      value={writeClause(clause)}
      options={variants.map(({ variant, label, group }) => ({ value: writeClause(variant), label, group }))}
      onChange={(source) =>
        props.onChange(variants.find(({ variant }) => writeClause(variant) === source)?.variant ?? clause)
      }
    />
  );
}

function Comparison({ name, clause, terms, onChange }: PredicateProps<'comparison'>): ReactNode {
  const { term, operator, to } = clause;
  const isDuration = sortOf(term) === 'duration';
  const isNumber = isDuration || sortOf(term) === 'number';
  const peers = terms.filter((other) => other.source !== term.source && sortOf(other) === sortOf(term));
  const common = { 'aria-label': `${name}: value`, className: 'flex-1' };

  function value(): ReactNode {
    if (typeof to === 'object') {
      const options = peers.map(({ source, label, group }) => ({ value: source, label, group }));
      return (
        <Select
          {...common}
          value={to.source}
          options={options}
          onChange={(source) => onChange({ ...clause, to: peers.find((peer) => peer.source === source) ?? to })}
        />
      );
    }
    if (typeof to === 'number' && isDuration)
      return (
        <div className="order-last basis-full">
          <DurationInput
            required
            aria-label={common['aria-label']}
            label={name}
            min={0}
            value={to}
            onChange={(next = to) => onChange({ ...clause, to: next }, true)}
          />
        </div>
      );
    if (typeof to === 'number')
      return (
        <NumberInput
          {...common}
          required
          format={grouped}
          currency={currencyOf(term.schema)}
          integer={term.schema.type === 'integer' && Number.isInteger(to)}
          min={Number.MIN_SAFE_INTEGER}
          max={Number.MAX_SAFE_INTEGER}
          value={to}
          onChange={(next = to) => onChange({ ...clause, to: next }, true)}
        />
      );
    if (!term.schema.enum)
      return <TextInput {...common} value={to} onChange={(next) => onChange({ ...clause, to: next }, true)} />;
    const options = term.schema.enum.map((one) => ({ value: String(one), label: String(one) }));
    return <Select {...common} value={to} options={options} onChange={(next) => onChange({ ...clause, to: next })} />;
  }

  const [peer] = peers;
  const plain = isNumber ? 0 : String(term.schema.enum?.[0] ?? '');
  // This is what the subject was compared with before the last switch between a value and a field.
  const [earlier, setEarlier] = useState<{ subject: string; to: typeof to }>();

  function switchTo(initial: typeof to): void {
    const isUsable = earlier?.subject === term.source && typeof earlier.to === typeof initial;
    setEarlier({ subject: term.source, to });
    onChange({ ...clause, to: isUsable ? earlier.to : initial });
  }

  return (
    <div className={cx('flex min-w-0 flex-1 items-start gap-1', isDuration && 'flex-wrap')}>
      <Select
        aria-label={`${name}: test`}
        className={isDuration ? 'flex-1' : isNumber ? 'w-28 shrink-0' : 'w-18 shrink-0'}
        value={operator}
        options={COMPARISONS.slice(0, isNumber ? undefined : 2).map((one) => ({
          value: one,
          label: COMPARISON_WORDS[one],
        }))}
        onChange={(next) => onChange({ ...clause, operator: next })}
      />
      {value()}
      {peer && (
        <IconButton
          size="sm"
          className="mt-0.5"
          icon={Variable}
          label={`${name}: compare with a field`}
          aria-pressed={typeof to === 'object'}
          onClick={() => switchTo(typeof to === 'object' ? plain : peer)}
        />
      )}
    </div>
  );
}
