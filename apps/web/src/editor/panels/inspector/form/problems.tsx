import type { Diagnostic } from '@interlock/shared';
import { createContext, type ReactNode, useCallback, useContext, useLayoutEffect, useState } from 'react';
import { withFormLabels } from '../../../../document/problem-words.ts';
import { problemsOf, type Subject } from '../../../../document/subjects.ts';
import { Message } from '../../../../ui/Field.tsx';
import { useDiagnostics, useView } from '../../../session/hooks.ts';
import type { Path } from './slot.ts';

/** The problems of the form on show, by the place of the control that shows them. */
const ProblemsContext = createContext(new Map<string, Diagnostic[]>());
const ClaimContext = createContext<(place: string) => () => void>(() => () => {});

/** A problem with a port and nothing else belongs where that port is wired. */
export const portPath = (port: string): Path => ['port of', port];

function placeOf({ path, port }: Diagnostic, claimed: string[]): string {
  const keys = path?.length || port === undefined ? (path ?? []) : portPath(port);
  const prefixes = keys.map((_, index) => JSON.stringify(keys.slice(0, index + 1)));
  return prefixes.findLast((prefix) => claimed.includes(prefix)) ?? 'top';
}

/** A message starts by saying where it belongs, which at its own control goes without saying. */
function withoutPlace(problem: Diagnostic): Diagnostic {
  const rest = withFormLabels(problem.message)
    .replace(/^(In subgraph "[^"]*": )?((Node|Tool|Rule|Field) "[^"]*"(, [^:]*)?: )?/, '')
    .replace(
      /^(\w+[.[]\S+( \((node|rule) "[^"]*"\))?|The port "[^"]*" of node "[^"]*") (?=is|must|may|leads|has)/,
      'This ',
    );
  return { ...problem, message: rest.charAt(0).toUpperCase() + rest.slice(1) };
}

/** Gives each problem of a subject to the innermost control on show that it concerns. The rest go on top: none is lost. */
export function ProblemScope({ subject, children }: { subject?: Subject; children: ReactNode }): ReactNode {
  const diagnostics = useDiagnostics();
  const path = useView((view) => view.path);
  const [claimed, setClaimed] = useState<string[]>([]);
  const claim = useCallback((place: string) => {
    setClaimed((places) => [...places, place]);
    return () => setClaimed((places) => places.toSpliced(places.indexOf(place), 1));
  }, []);

  const byPlace = new Map<string, Diagnostic[]>();
  for (const problem of problemsOf(diagnostics, path, subject)) {
    // What is wrong inside a subgraph concerns none of the controls that name it.
    const place = subject?.type === 'subgraph' ? 'top' : placeOf(problem, claimed);
    byPlace.set(place, [...(byPlace.get(place) ?? []), place === 'top' ? problem : withoutPlace(problem)]);
  }
  return (
    <ClaimContext value={claim}>
      <ProblemsContext value={byPlace}>
        <div className="flex flex-col gap-1.5 border-line border-b bg-canvas px-3 py-2 empty:hidden">
          <ProblemList problems={byPlace.get('top') ?? []} />
        </div>
        {children}
      </ProblemsContext>
    </ClaimContext>
  );
}

/** Claims the problems at and below a path, for the caller to show. */
export function useProblems(path: Path): Diagnostic[] {
  const place = JSON.stringify(path);
  const claim = useContext(ClaimContext);
  useLayoutEffect(() => claim(place), [claim, place]);
  return useContext(ProblemsContext).get(place) ?? [];
}

/** Problems as the props of a Field. */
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
