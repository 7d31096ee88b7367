import { type OpenInterrupt, type RunSummary, sandboxPerson } from '@interlock/shared';
import { type ReactNode, useState } from 'react';
import type { AnswerAs } from '../../api/runs.ts';
import { Field } from '../../ui/Field.tsx';
import { Locked } from '../../ui/Locked.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Select } from '../../ui/Select.tsx';
import { useAccount } from '../account/account.ts';
import { QuestionForm } from './QuestionForm.tsx';

interface RunQuestionFormProps {
  run: RunSummary;
  question: OpenInterrupt;
  onAnswer: (answer: AnswerAs) => Promise<void>;
  children?: ReactNode;
}

/** A row of approvals that each bar the earlier ones may need more people than any one quorum does. */
const SPARE_PEOPLE = 3;

/** Shows a question of a run on the server. In a sandbox without accounts, the user chooses whom they answer as. */
export function RunQuestionForm({ run, question, onAnswer, children }: RunQuestionFormProps): ReactNode {
  const caller = useAccount((account) => account.caller);
  const [person, setPerson] = useState(1);
  const { needsIdentity, quorum = 1, approvals = [] } = question;
  const lacksIdentity = needsIdentity === true && caller?.kind === 'local';
  const isPlaying = lacksIdentity && run.mode === 'sandbox';
  const hasApproved = (id: string | undefined): boolean => approvals.some(({ by }) => by && by.id === id);
  const isDone = hasApproved(isPlaying ? sandboxPerson(person).id : caller?.id);
  const people = Array.from({ length: quorum + SPARE_PEOPLE }, (_, index) => {
    const { id, name } = sandboxPerson(index + 1);
    return { value: String(index + 1), label: `${index === 0 ? 'You' : name}${hasApproved(id) ? ' (approved)' : ''}` };
  });

  return (
    <Locked when={lacksIdentity && !isPlaying}>
      <QuestionForm
        runId={run.id}
        question={question}
        hasApproved={isDone}
        onAnswer={(answer) => onAnswer(isPlaying ? { ...answer, asPerson: person } : answer)}
      >
        {isPlaying && (
          <Field label="Answer as">
            <Select value={String(person)} options={people} onChange={(value) => setPerson(Number(value))} />
          </Field>
        )}
        {isDone && (
          <p className="text-muted text-xs">
            {isPlaying
              ? 'One person approves only once. In the sandbox, choose another person to go on.'
              : 'You have approved this, so it waits for someone else. You can still reject it.'}
          </p>
        )}
        {lacksIdentity && !isPlaying && (
          <Notice tone="warn">
            This needs different people, and without accounts a live run cannot tell who answers. Turn on accounts, and
            sign in.
          </Notice>
        )}
        {children}
      </QuestionForm>
    </Locked>
  );
}
