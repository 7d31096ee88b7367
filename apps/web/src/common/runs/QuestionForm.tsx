import type { Answer, JsonObject, OpenInterrupt } from '@interlock/shared';
import { Check, SendHorizontal } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { own } from '../../document/path.ts';
import { pick } from '../../document/records.ts';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { TextInput } from '../../ui/TextInput.tsx';
import { asWrittenIn, sentenceCase } from '../words.ts';
import { Approvers } from './Approvers.tsx';
import { answerValue, clearedFields, fieldsOf, missingFields } from './answer-value.ts';
import { submitWord } from './answer-words.ts';
import { FieldInputs, focusMissing } from './FieldInputs.tsx';
import { Fields } from './Fields.tsx';
import { useAnswerValues } from './use-answer-values.ts';

const PlayModel = onDemand(async () => (await import('./PlayModel.tsx')).PlayModel);

interface QuestionFormProps {
  /** The id is absent in the simulator, which has no stored run. */
  runId?: string;
  question: OpenInterrupt;
  /** If this throws, the form shows the error and stays open. */
  onAnswer: (answer: Answer) => Promise<void> | void;
  /** Whether the person who answers is among the question's approvers already. */
  hasApproved?: boolean;
  /** Content to show between the fields and the buttons. */
  children?: ReactNode;
}

export function QuestionForm(props: QuestionFormProps): ReactNode {
  const { turn } = props.question;
  return turn ? <PlayModel {...props} turn={turn} /> : <AnswerForm {...props} />;
}

/**
 * Shows an open question with a button for each answer. Rejecting takes a second step, as does a choice that has
 * fields.
 */
function AnswerForm({ runId, question, onAnswer, hasApproved, children }: QuestionFormProps): ReactNode {
  const [port, setPort] = useState('approved');
  const [values, setValues] = useAnswerValues(`${runId} ${question.id}`, question.shows);
  const [reason, setReason] = useState('');
  const [isSending, setSending] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [wasSubmitted, setSubmitted] = useState(false);

  const fields = fieldsOf(question, port);
  const missing = (wasSubmitted ? missingFields : clearedFields)(question, port, values);
  const shown = pick({ ...question.shows, ...question.amounts }, (name) => !Object.hasOwn(fields, name));
  const choices = Object.keys(question.answers).filter((name) => !['approved', 'rejected', 'expired'].includes(name));
  const labelOf = (choice: string): string => own(question.labels, choice) ?? sentenceCase(choice);
  const word = submitWord(question);
  const isMessage = word === 'Send';

  async function send(chosen: string): Promise<void> {
    const value = answerValue(question, chosen, values);
    setSending(true);
    setProblem(undefined);
    try {
      await onAnswer({
        port: chosen,
        ...(Object.keys(value).length > 0 && { value }),
        ...(chosen === 'rejected' && reason !== '' && { message: reason }),
      });
      // A question with a quorum may stay open, for the next person.
      if (question.quorum && chosen === 'approved') setSending(false);
    } catch (error) {
      setProblem((error as Error).message);
      setSending(false);
    }
  }

  function edit(next: JsonObject): void {
    setProblem(undefined);
    setValues(next);
  }

  function switchTo(next: string): void {
    setProblem(undefined);
    setSubmitted(false);
    setPort(next);
  }

  /**
   * A choice discards edits to the fields. If there are any, a second step shows the values that the run will really
   * use.
   */
  function choose(choice: string, form: HTMLFormElement | null): void {
    const isEdited = Object.entries(question.shows).some(
      ([name, value]) => JSON.stringify(own(values, name)) !== JSON.stringify(value),
    );
    const hasRefusedText = Boolean(form?.querySelector('input:invalid'));
    if (isEdited || hasRefusedText || Object.keys(fieldsOf(question, choice)).length > 0) switchTo(choice);
    else send(choice);
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    setSubmitted(true);
    if (missingFields(question, port, values).length > 0) focusMissing(event.currentTarget);
    else send(port);
  }

  return (
    <form aria-label={question.question} onSubmit={submit} className="flex flex-col gap-2.5">
      <p className="whitespace-pre-line font-medium wrap-anywhere">{question.question}</p>
      <Fields values={asWrittenIn(question.question, shown)} />
      <FieldInputs schemas={fields} values={values} onChange={edit} missing={missing} />
      {port === 'rejected' && (
        <Field label="Reason (optional)">
          <TextInput autoFocus value={reason} onChange={setReason} />
        </Field>
      )}
      <Approvers question={question} />
      {children}
      {problem && <Notice tone="danger">{problem}</Notice>}
      <fieldset disabled={isSending} className="flex min-w-0 flex-wrap gap-1.5">
        {port === 'approved' ? (
          <>
            <Button
              type="submit"
              variant="primary"
              icon={isMessage ? SendHorizontal : Check}
              disabled={hasApproved}
              className="flex-1"
            >
              {word}
            </Button>
            {choices.map((choice) => (
              <Button key={choice} onClick={({ currentTarget }) => choose(choice, currentTarget.form)}>
                {labelOf(choice)}
              </Button>
            ))}
            <Button key="reject" className="flex-1" onClick={() => switchTo('rejected')}>
              {isMessage ? 'Decline' : 'Reject'}
            </Button>
          </>
        ) : (
          <>
            <Button type="submit" variant={port === 'rejected' ? 'danger' : 'primary'} className="flex-1">
              {port === 'rejected' ? (isMessage ? 'Decline to reply' : 'Confirm rejection') : labelOf(port)}
            </Button>
            <Button key="back" variant="ghost" onClick={() => switchTo('approved')}>
              Back
            </Button>
          </>
        )}
      </fieldset>
    </form>
  );
}
