import type { Diagnostic } from '@interlock/shared';
import { createContext, type ReactNode, useCallback, useContext, useLayoutEffect, useState } from 'react';
import { withoutSubject } from '../../../../document/problem-words.ts';
import { problemsOf, type Subject } from '../../../../document/subjects.ts';
import { Message } from '../../../../ui/Field.tsx';
import { useDiagnostics, useSession, useView } from '../../../session/hooks.ts';
import { FormKey } from './earlier.ts';
import type { Path } from './slot.ts';

/** The diagnostics of the current form, keyed by the path of the control that shows them. */
const ProblemsContext = createContext(new Map<string, Diagnostic[]>());
const ClaimContext = createContext<(place: string) => () => void>(() => () => {});

/** A diagnostic that names a port and has no path is shown at the control that wires that port. */
export const portPath = (port: string): Path => ['port of', port];

function placeOf({ path, port }: Diagnostic, claimed: string[]): string {
  const keys = path?.length || port === undefined ? (path ?? []) : portPath(port);
  const prefixes = keys.map((_, index) => JSON.stringify(keys.slice(0, index + 1)));
  return prefixes.findLast((prefix) => claimed.includes(prefix)) ?? 'top';
}

/** A message need not say what the form, or the control that it is shown at, says already. */
function withoutPlace(problem: Diagnostic, place: string, subject?: Subject): Diagnostic {
  if (place !== 'top') return { ...problem, message: problem.detail ?? problem.message };
  const isOwn = subject?.type === 'node' || (subject && subject.type !== 'subgraph' && problem.node === undefined);
  return isOwn ? { ...problem, message: withoutSubject(problem) } : problem;
}

/**
 * Hands each diagnostic of a subject to the innermost visible control that it concerns. Any others are listed at the
 * top of the form.
 */
export function ProblemScope({ subject, children }: { subject?: Subject; children: ReactNode }): ReactNode {
  const { formKey } = useSession().view;
  const diagnostics = useDiagnostics();
  const path = useView((view) => view.path);
  const [claimed, setClaimed] = useState<string[]>([]);
  const claim = useCallback((place: string) => {
    setClaimed((places) => [...places, place]);
    return () => setClaimed((places) => places.toSpliced(places.indexOf(place), 1));
  }, []);

  const byPlace = new Map<string, Diagnostic[]>();
  for (const problem of problemsOf(diagnostics, path, subject)) {
    // A diagnostic inside a subgraph concerns none of this form's controls, so it goes at the top.
    const place = subject?.type === 'subgraph' ? 'top' : placeOf(problem, claimed);
    byPlace.set(place, [...(byPlace.get(place) ?? []), withoutPlace(problem, place, subject)]);
  }
  return (
    <ClaimContext value={claim}>
      <ProblemsContext value={byPlace}>
        <div className="flex flex-col gap-1.5 border-line border-b bg-canvas px-3 py-2 empty:hidden">
          <ProblemList problems={byPlace.get('top') ?? []} />
        </div>
        <FormKey value={subject ? formKey(subject) : ''}>{children}</FormKey>
      </ProblemsContext>
    </ClaimContext>
  );
}

/** Claims the diagnostics at and below a path, which the caller must then show. */
export function useProblems(path: Path): Diagnostic[] {
  const place = JSON.stringify(path);
  const claim = useContext(ClaimContext);
  useLayoutEffect(() => claim(place), [claim, place]);
  return useContext(ProblemsContext).get(place) ?? [];
}

/** Converts diagnostics to the `error` and `warning` props of a Field. */
export function notesOf(problems: Diagnostic[]): { error?: string; warning?: string } {
  const join = (wanted: Diagnostic['severity']): string | undefined =>
    [...new Set(problems.filter(({ severity }) => severity === wanted).map(({ message }) => message))].join(' ') ||
    undefined;
  return { error: join('error'), warning: join('warning') };
}

function ProblemList({ problems }: { problems: Diagnostic[] }): ReactNode {
  return [...new Map(problems.map(({ message, severity }) => [message, severity]))].map(([message, severity]) => (
    <Message key={message} tone={severity}>
      {message}
    </Message>
  ));
}

export function ProblemsAt({ path }: { path: Path }): ReactNode {
  return <ProblemList problems={useProblems(path)} />;
}
