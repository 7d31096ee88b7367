import { currencyOf, titleOfField, titleOfTool } from '@interlock/shared';
import { type ReactNode, useState } from 'react';
import type { Exit } from '../../document/edges.ts';
import { fieldsWithValue } from '../../document/patterns/inputs.ts';
import { approvalAbove, exitForApproval, likelyAmount, parallelChecks } from '../../document/patterns/patterns.ts';
import { amountField, countables, dailyLimit } from '../../document/patterns/payments.ts';
import { Field } from '../../ui/Field.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { NumberInput } from '../../ui/NumberInput.tsx';
import { Select } from '../../ui/Select.tsx';
import { TextInput } from '../../ui/TextInput.tsx';
import { PATTERNS } from '../canvas/patterns.ts';
import { placePattern } from '../canvas/place-pattern.ts';
import { useSession } from '../session/hooks.ts';

const NEW_INPUT = 'a new input';

function ApprovalDialog({ exit: asked }: { exit: Exit }): ReactNode {
  const session = useSession();
  const { graph, place } = session.document;
  const exit = exitForApproval(graph, asked);
  const [fields] = useState(() => fieldsWithValue(place, exit, ['integer', 'number']));
  const [field, setField] = useState(likelyAmount(graph, exit, fields) ?? NEW_INPUT);
  const [limit, setLimit] = useState<number>();
  const options = [
    ...fields.map((value) => ({ value, label: titleOfField(value, graph.state?.[value]) })),
    { value: NEW_INPUT, label: 'A new input' },
  ];
  return (
    <FormDialog
      title={PATTERNS.approval.title}
      description="A person is asked about larger amounts, and a rule proves that no path gets around them."
      action="Add"
      onClose={session.dialog.close}
      onSubmit={async () =>
        placePattern(session, 'approval', exit, (draft) =>
          approvalAbove(draft, exit, limit ?? 0, field === NEW_INPUT ? undefined : field),
        )
      }
    >
      <div className="grid grid-cols-2 items-start gap-2">
        <Field label="Ask a person above">
          <NumberInput
            required
            integer
            currency={currencyOf(graph.state?.[field])}
            min={0}
            value={limit}
            onChange={setLimit}
            placeholder="10,000"
          />
        </Field>
        <Field label="The amount is">
          <Select value={field} onChange={setField} options={options} />
        </Field>
      </div>
    </FormDialog>
  );
}

function ChecksDialog({ exit }: { exit: Exit }): ReactNode {
  const session = useSession();
  const [first, setFirst] = useState('Fraud check');
  const [second, setSecond] = useState('Policy check');
  return (
    <FormDialog
      title={PATTERNS.checks.title}
      description="Both checks run at once. The run goes on only if both pass, and a rule proves it."
      action="Add"
      onClose={session.dialog.close}
      onSubmit={async () =>
        placePattern(session, 'checks', exit, (draft) => parallelChecks(draft, exit, [first, second]))
      }
    >
      <div className="grid grid-cols-2 items-start gap-2">
        <Field label="First check">
          <TextInput required value={first} onChange={setFirst} />
        </Field>
        <Field label="Second check">
          <TextInput required value={second} onChange={setSecond} />
        </Field>
      </div>
    </FormDialog>
  );
}

function LimitDialog({ exit }: { exit: Exit }): ReactNode {
  const session = useSession();
  const { graph } = session.document;
  const offered = countables(graph);
  const [chosen, setChosen] = useState('0');
  const [field] = useState(() => amountField(session.document.place, exit));
  const [max, setMax] = useState<number>();
  const counted = offered[Number(chosen)];
  const labels = offered.map(
    ({ tool, argument }) =>
      `${titleOfTool(tool)}: ${argument === undefined ? 'number of calls' : titleOfField(argument)}`,
  );
  const options = [...labels, 'The amount of a new call'].map((label, index) => ({ value: String(index), label }));
  const schema = counted
    ? graph.tools?.[counted.tool]?.input?.properties?.[counted.argument ?? '']
    : graph.state?.[field ?? ''];
  return (
    <FormDialog
      title={PATTERNS.limit.title}
      description="All runs share the limit. To count each customer apart, open it under Quotas."
      action="Add"
      onClose={session.dialog.close}
      onSubmit={async () => placePattern(session, 'limit', exit, (draft) => dailyLimit(draft, exit, max ?? 0, counted))}
    >
      <div className="grid grid-cols-2 items-start gap-2">
        <Field label="At most, in any 24 hours">
          <NumberInput
            required
            currency={currencyOf(schema)}
            min={0}
            value={max}
            onChange={setMax}
            placeholder="50,000"
          />
        </Field>
        <Field label="Adds up">
          <Select value={chosen} onChange={setChosen} options={options} />
        </Field>
      </div>
    </FormDialog>
  );
}

const DIALOGS = { approval: ApprovalDialog, checks: ChecksDialog, limit: LimitDialog };

/** Asks for what a pattern needs to know before it is added after `exit`. */
export function PatternDialog({ pattern, exit }: { pattern: keyof typeof DIALOGS; exit: Exit }): ReactNode {
  const Asking = DIALOGS[pattern];
  return <Asking exit={exit} />;
}
