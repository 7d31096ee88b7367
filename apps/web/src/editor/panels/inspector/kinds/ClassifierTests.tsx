import { classifyByExamples } from '@interlock/engine';
import { Check, Plus, TriangleAlert, X } from 'lucide-react';
import { type FormEvent, type ReactNode, useDeferredValue, useMemo, useRef, useState } from 'react';
import { confusionsOf, type Utterance, utterancesOf, withUtterances } from '../../../../document/classifier-tests.ts';
import { Badge } from '../../../../ui/Badge.tsx';
import { IconButton } from '../../../../ui/IconButton.tsx';
import { Section } from '../../../../ui/Section.tsx';
import { type Option, Select } from '../../../../ui/Select.tsx';
import { TextInput } from '../../../../ui/TextInput.tsx';
import { useReportUnsaved } from '../../../../ui/unsaved-text.ts';
import type { FormProps } from './form.ts';

interface Result extends Utterance {
  taken: string;
  confidence: number;
}

interface RowProps {
  result: Result;
  ports: Option[];
  /** Calling this without a port removes the utterance. */
  onChange: (port?: string) => void;
}

function Row({ result: { text, port, taken, confidence }, ports, onChange }: RowProps): ReactNode {
  const isRight = port === taken;
  return (
    <tr className="border-line border-t">
      <td className="py-1.5 pr-2 wrap-anywhere">
        <p>{text}</p>
        <Badge tone={isRight ? 'ok' : 'danger'} icon={isRight ? Check : TriangleAlert} className="max-w-full">
          <span className="truncate">{isRight ? taken : `taken for ${taken}`}</span> {Math.round(confidence * 100)}%
        </Badge>
      </td>
      <td>
        <Select aria-label={`Right intent for “${text}”`} value={port} options={ports} onChange={onChange} />
      </td>
      <td>
        <IconButton size="sm" icon={X} label={`Remove “${text}”`} onClick={() => onChange()} />
      </td>
    </tr>
  );
}

/** Edits test utterances, which the classifier never learns from. They are classified again after every edit. */
export function ClassifierTests({ node }: Pick<FormProps<'classifier'>, 'node'>): ReactNode {
  const [typed, setTyped] = useState('');
  const box = useRef<HTMLInputElement>(null);
  useReportUnsaved(box, { text: typed.trim() || undefined, prompt: 'Press Enter to add the utterance' });
  // Training is slow with many examples, so it is deferred to keep typing responsive.
  const settled = useDeferredValue(node.value);
  const { intents = [], threshold, model } = settled;
  const results = useMemo(() => {
    const asked = { intents: settled.intents ?? [], threshold: settled.threshold };
    return utterancesOf(settled).map(({ text, port }): Result => {
      const { port: taken, confidence } = classifyByExamples({ text, ...asked });
      return { text, port, taken, confidence };
    });
  }, [settled]);
  const ports = [...intents.map(({ port }) => ({ value: port, label: port })), { value: 'unsure', label: 'Off topic' }];
  const confusions = confusionsOf(results);

  function put(text: string, port?: string): void {
    node.update((current) => {
      const others = utterancesOf(current).filter((utterance) => utterance.text !== text);
      return withUtterances(current, port === undefined ? others : [...others, { text, port }]);
    });
  }

  function add(event: FormEvent): void {
    event.preventDefault();
    const text = typed.trim();
    if (text)
      put(
        text,
        results.find((result) => result.text === text)?.port ?? classifyByExamples({ text, intents, threshold }).port,
      );
    setTyped('');
  }

  const right = results.filter(({ port, taken }) => port === taken).length;
  const score = results.length > 0 && (
    <Badge tone={right === results.length ? 'ok' : 'danger'}>{`${right} of ${results.length} right`}</Badge>
  );
  const hint = `Type what a user might say, and correct the intent if it is wrong.${model ? ' These are decided from the examples, not by the model.' : ''}`;
  return (
    <Section title="Test utterances" hint={hint} action={score}>
      <form className="flex gap-1" onSubmit={add}>
        <TextInput
          ref={box}
          aria-label="New test utterance"
          placeholder="Something a user might say"
          value={typed}
          onChange={setTyped}
        />
        <IconButton type="submit" icon={Plus} label="Add test utterance" />
      </form>
      {confusions.length > 0 && (
        <ul aria-label="Confusions" className="rounded-md bg-danger-soft px-2 py-1.5 text-danger text-xs">
          {confusions.map(({ port, taken, count }) => (
            <li key={`${port} ${taken}`} className="wrap-anywhere">
              {port === 'unsure' ? 'Off topic' : port} is taken for {taken} {count === 1 ? 'once' : `${count} times`}
            </li>
          ))}
        </ul>
      )}
      {results.length > 0 && (
        <table className="w-full table-fixed text-xs">
          <thead className="text-left text-muted">
            <tr>
              <th className="pb-1 font-normal">Utterance</th>
              <th className="w-26 pb-1 font-normal">Should be</th>
              <th className="w-6">
                <span className="sr-only">Remove</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {results.map((result) => (
              <Row key={result.text} result={result} ports={ports} onChange={(port) => put(result.text, port)} />
            ))}
          </tbody>
        </table>
      )}
    </Section>
  );
}
