import { checkInput, type Plan } from '@interlock/engine';
import { type GraphDocument, hasPlaceholder, type JsonObject, type ValueSchema } from '@interlock/shared';
import { type FormEvent, type ReactNode, useState } from 'react';
import { withMoney } from '../../../common/digits.ts';
import { FieldInputs, focusMissing, pickFields } from '../../../common/runs/FieldInputs.tsx';
import { plainInput } from '../../../common/words.ts';
import { own } from '../../../document/path.ts';
import { pick, withKey } from '../../../document/records.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { useAnalysis, useDocument, useSession, useView } from '../../session/hooks.ts';
import { CannotRun } from './CannotRun.tsx';

const FIRST_SUGGESTIONS = 3;
const MOST_SUGGESTIONS = 30;
const CHIP = 'h-6 max-w-full truncate rounded-full border px-2 text-xs transition-colors';

interface InputFormProps {
  label: string;
  /** If this is given, the form asks for its inputs in place of the draft's. */
  published?: { document: GraphDocument; plan?: Plan };
  /** If this throws, the form shows the error. */
  onSubmit: (input: JsonObject) => Promise<void> | void;
  /** The submit button, and anything shown beside it. */
  children: ReactNode;
}

function defaultsOf(schemas: Record<string, ValueSchema>): JsonObject {
  return Object.fromEntries(
    Object.entries(schemas).flatMap(([name, schema]) => (schema.default === undefined ? [] : [[name, schema.default]])),
  );
}

/** A form for the graph's inputs, which suggests the inputs of its scenarios. */
export function InputForm({ label, published, onSubmit, children }: InputFormProps): ReactNode {
  const session = useSession();
  const document = useDocument((state) => published?.document ?? state.document);
  const draft = useAnalysis();
  const { plan } = published ?? draft;
  const schemas = Object.fromEntries((document.inputs ?? []).map((name) => [name, own(document.state, name) ?? {}]));
  const runInput = useView((view) => view.runInput);
  const input = pickFields(runInput, schemas);
  const [problems, setProblems] = useState<string[]>([]);
  // An omitted input takes its default, so its box shows the default. Cleared inputs are tracked so that the run does
  // not silently use the default for them.
  const [cleared, setCleared] = useState<string[]>([]);
  const defaults = defaultsOf(schemas);
  const missing = cleared.filter((name) => !Object.hasOwn(input, name) && (own(defaults, name) ?? '') !== '');
  const shown = pick({ ...defaults, ...input }, (name) => !missing.includes(name));

  function change(next: JsonObject, nowCleared: string[] = []): void {
    setProblems([]);
    setCleared(nowCleared);
    session.view.setRunInput(next);
  }

  function edit(values: JsonObject, name: string): void {
    change(withKey(input, name, own(values, name)), [...new Set([...missing, name])]);
  }

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (!plan) return;
    if (missing.length > 0) return focusMissing(event.currentTarget);
    const invalid = checkInput(plan, input, 'person');
    setProblems(invalid);
    try {
      if (invalid.length === 0) await onSubmit(input);
    } catch (error) {
      setProblems([(error as Error).message]);
    }
  }

  return (
    <form aria-label={label} onSubmit={submit} className="flex flex-col gap-2.5">
      <FieldInputs schemas={schemas} values={shown} onChange={edit} missing={missing} />
      {Object.keys(schemas).length === 0 ? (
        <p className="text-muted text-xs">This graph takes no input.</p>
      ) : (
        <Suggestions
          document={document}
          chosen={plainInput({ input: withMoney(input, document.state) })}
          onChoose={change}
        />
      )}
      {!published && <CannotRun />}
      {problems.length > 0 && (
        <Notice tone="danger">
          {problems.map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
        </Notice>
      )}
      <fieldset disabled={!plan} className="flex min-w-0 flex-col gap-2">
        {children}
      </fieldset>
    </form>
  );
}

interface SuggestionsProps {
  document: GraphDocument;
  chosen: string;
  onChoose: (input: JsonObject) => void;
}

function Suggestions({ document, chosen, onChoose }: SuggestionsProps): ReactNode {
  const [showsAll, showAll] = useState(false);
  const inputs = (document.scenarios ?? []).flatMap(({ input = {} }) =>
    Object.keys(input).length > 0 && !hasPlaceholder(input, { properties: document.state }) ? [input] : [],
  );
  const distinct = [
    ...new Map(inputs.map((input) => [plainInput({ input: withMoney(input, document.state) }), input])),
  ].slice(0, MOST_SUGGESTIONS);
  if (distinct.length === 0) return null;
  return (
    <fieldset aria-label="Inputs from scenarios" className="flex min-w-0 flex-wrap gap-1">
      {(showsAll ? distinct : distinct.slice(0, FIRST_SUGGESTIONS)).map(([text, input]) => (
        <button
          key={text}
          type="button"
          title={text}
          aria-pressed={text === chosen}
          onClick={() => onChoose(input)}
          className={`${CHIP} text-muted hover:bg-sunken aria-pressed:border-accent aria-pressed:bg-accent-soft aria-pressed:text-accent`}
        >
          {text}
        </button>
      ))}
      {distinct.length > FIRST_SUGGESTIONS && (
        <button
          type="button"
          aria-expanded={showsAll}
          onClick={() => showAll(!showsAll)}
          className={`${CHIP} border-transparent text-faint hover:text-ink`}
        >
          {showsAll ? 'Fewer' : `${distinct.length - FIRST_SUGGESTIONS} more`}
        </button>
      )}
    </fieldset>
  );
}
