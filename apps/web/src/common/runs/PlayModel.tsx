import {
  ANSWER_TOOL,
  type Answer,
  isJsonObject,
  type JsonObject,
  type OpenInterrupt,
  type PlayedTurn,
} from '@interlock/shared';
import { useMutation } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import { type FormEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { own } from '../../document/path.ts';
import { pick } from '../../document/records.ts';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Select } from '../../ui/Select.tsx';
import { TextInput } from '../../ui/TextInput.tsx';
import { focusMissing, pickFields } from './FieldInputs.tsx';
import { Fields, Value } from './Fields.tsx';
import { ReplyChoice, ReplyValue } from './ReplyParts.tsx';

// No tool can have these names, since a tool's has no space.
const ANSWER = 'Final answer';
const GIVE_UP = 'Give up';

const OUTCOMES = [
  { value: 'no_result', label: 'It found nothing' },
  { value: 'refused', label: 'It refuses' },
  { value: 'failed', label: 'It failed' },
];
const LAST_WORDS: Record<string, string> = {
  ok: 'answered',
  succeeded: 'answered',
  denied: 'was refused',
  refused: 'was refused',
  unknown: 'gave no clear reply',
  empty: 'found nothing',
  no_result: 'found nothing',
};
const LIST = new Intl.ListFormat('en');

interface PlayModelProps {
  question: OpenInterrupt;
  turn: PlayedTurn;
  onAnswer: (answer: Answer) => Promise<void> | void;
  children?: ReactNode;
}

/** Suggests the next unlocked tool after the one that has just answered, and the final answer after the last. */
function likelyMove({ tools, last }: PlayedTurn): string {
  if (last?.tool === ANSWER_TOOL) return ANSWER;
  const from = last?.port === 'ok' ? tools.findIndex(({ name }) => name === last.tool) + 1 : 0;
  return tools.slice(from).find(({ awaits }) => awaits.length === 0)?.name ?? ANSWER;
}

/** Lets a person take a model's turn: call a tool, even a locked one, give the final answer, or give up. */
export function PlayModel({ question, turn, onAnswer, children }: PlayModelProps): ReactNode {
  const { instructions, tools, last } = turn;
  const [move, setMove] = useState(() => likelyMove(turn));
  const [typed, setTyped] = useState(new Map<string, JsonObject>());
  const [givingUp, setGivingUp] = useState<Answer>({ port: 'no_result' });
  const [wasSubmitted, setSubmitted] = useState(false);
  const sending = useMutation({ mutationFn: async (answer: Answer) => onAnswer(answer) });

  const form = useRef<HTMLFormElement>(null);

  // Each turn has a new form. It takes the focus that was lost with the last one, but never from another control.
  useEffect(() => {
    if (last && document.activeElement === document.body) form.current?.querySelector<HTMLElement>(':checked')?.focus();
  }, [last]);

  const tool = tools.find(({ name }) => name === move);
  const schema = move === GIVE_UP ? undefined : (tool?.input ?? question.answers.succeeded);
  // An argument starts with the value of the field of the same name, if the model reads one.
  const read = pick(question.shows, (name) => tool !== undefined && question.shows[name] !== null);
  const values = typed.get(move) ?? pickFields(read, schema?.properties ?? {});
  const missing = (schema?.required ?? []).filter(
    (name) => !Object.hasOwn(values, name) && own(schema?.properties, name),
  );

  function submit(event: FormEvent): void {
    event.preventDefault();
    setSubmitted(true);
    if (missing.length > 0) focusMissing(event.currentTarget);
    else if (tool) sending.mutate({ port: 'call', value: { tool: tool.name, args: values } });
    else sending.mutate(schema ? { port: 'succeeded', value: values } : givingUp);
  }

  return (
    <form ref={form} aria-label={question.question} onSubmit={submit} className="flex flex-col gap-2.5 **:scroll-mb-12">
      <p className="font-medium wrap-anywhere">{question.question}</p>
      {instructions && (
        <details className="group text-muted text-xs">
          <summary className="cursor-pointer truncate rounded-sm">
            Instructions<span className="group-open:hidden">: {instructions}</span>
          </summary>
          <p className="mt-1 whitespace-pre-line wrap-anywhere">{instructions}</p>
        </details>
      )}
      <Fields values={{ ...question.shows, ...question.amounts }} />
      {last && <LastTurn {...last} />}
      <ReplyChoice
        legend={<span className="text-muted text-xs">What does the model do?</span>}
        value={move}
        choices={[
          ...tools.map(({ name, awaits }) => ({
            value: name,
            label: (
              <>
                {name}
                {awaits.length > 0 && <Lock role="img" aria-label="(locked)" size={11} className="shrink-0" />}
              </>
            ),
          })),
          { value: ANSWER },
          { value: GIVE_UP },
        ]}
        onChange={(next) => {
          setMove(next);
          setSubmitted(false);
        }}
      />
      {tool && (
        <p className="text-muted text-xs wrap-anywhere empty:hidden">
          {tool.description}
          {tool.awaits.length > 0 && (
            <span className="block">
              Locked until the model has called {LIST.format(tool.awaits)}. Call it to see it refused.
            </span>
          )}
        </p>
      )}
      {schema ? (
        <ReplyValue
          key={move}
          label="Arguments"
          schema={schema}
          value={values}
          missing={wasSubmitted ? missing : []}
          onChange={(next) => setTyped(new Map(typed).set(move, isJsonObject(next) ? next : {}))}
        />
      ) : (
        <>
          <Field label="Why">
            <Select value={givingUp.port} options={OUTCOMES} onChange={(port) => setGivingUp({ ...givingUp, port })} />
          </Field>
          <Field label="Message (optional)">
            <TextInput
              value={givingUp.message ?? ''}
              onChange={(text) => setGivingUp({ ...givingUp, message: text || undefined })}
            />
          </Field>
        </>
      )}
      {children}
      {sending.error && <Notice tone="danger">{sending.error.message}</Notice>}
      {/* The form can be taller than its panel, so its button stays in sight. */}
      <div className="sticky bottom-0 -my-2 flex flex-col bg-panel py-2">
        <Button type="submit" variant="primary" disabled={sending.isPending || sending.isSuccess}>
          <span className="truncate">{tool ? `Call ${tool.name}` : schema ? 'Give the answer' : GIVE_UP}</span>
        </Button>
      </div>
    </form>
  );
}

/** Shows what the model is told of its previous turn. */
function LastTurn({ tool, port, result, message }: NonNullable<PlayedTurn['last']>): ReactNode {
  return (
    <div role="status">
      <Notice tone={port === 'ok' || port === 'succeeded' ? 'neutral' : 'warn'}>
        {tool !== ANSWER_TOOL && (
          <p className="font-medium">
            {tool} {own(LAST_WORDS, port) ?? 'failed'}
          </p>
        )}
        {message && <p>{message}</p>}
        {result !== undefined && JSON.stringify(result) !== '{}' && (
          <div className="w-full">
            <Value value={result} />
          </div>
        )}
      </Notice>
    </div>
  );
}
