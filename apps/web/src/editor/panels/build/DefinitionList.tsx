import { CircleAlert, TriangleAlert } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Allowed } from '../../../common/account/Allowed.tsx';
import { addDefinition, type DefinitionType, nameProblem } from '../../../document/definitions.ts';
import { namespaceOf } from '../../../document/namespaces.ts';
import { problemsOf } from '../../../document/subjects.ts';
import { AddByName } from '../../../ui/AddByName.tsx';
import { cx } from '../../../ui/cx.ts';
import { Section } from '../../../ui/Section.tsx';
import { EditsGraph } from '../../../ui/unsaved-text.ts';
import { useDiagnostics, useSession, useView } from '../../session/hooks.ts';

interface Row {
  name: string;
  /** Content for the far end of the name's line. */
  aside?: ReactNode;
  /** Content to show below the name. */
  summary?: ReactNode;
}

interface DefinitionListProps {
  type: DefinitionType;
  title: string;
  /** Explains what these definitions are for. It is shown while there are none. */
  empty: string;
  rows: Row[];
  onDoubleClick?: (name: string) => void;
  /** Further actions, shown below the Add button. */
  children?: ReactNode;
}

/** Lists one type of definition in the left panel. Clicking a row opens it in the inspector. */
export function DefinitionList({ type, title, empty, rows, onDoubleClick, children }: DefinitionListProps): ReactNode {
  const session = useSession();
  const diagnostics = useDiagnostics();
  const focus = useView((view) => view.focus);
  const path = useView((view) => view.path);

  const open = (name: string): void => session.view.focusOn({ type, name });

  return (
    <Section
      title={title}
      hint={rows.length === 0 && empty}
      collapsible
      action={rows.length > 0 && <span className="text-faint text-xs tabular-nums">{rows.length}</span>}
    >
      <div className="flex flex-col gap-1">
        <ul className="-mx-1.5 empty:hidden">
          {rows.map(({ name, aside, summary }, index) => {
            const severities = problemsOf(diagnostics, path, { type, name }).map(({ severity }) => severity);
            return (
              // biome-ignore lint/suspicious/noArrayIndexKey: a broken graph may have two rules with one name
              <li key={index}>
                <button
                  type="button"
                  aria-current={focus?.type === type && focus.name === name}
                  className="flex w-full flex-col rounded-md px-1.5 py-[3px] text-left -outline-offset-1 hover:bg-sunken aria-[current=true]:bg-accent-soft"
                  onClick={({ detail }) => {
                    open(name);
                    // A click whose `detail` is 0 came from the keyboard, so the focus follows and saves tabbing across
                    // the page.
                    if (detail === 0) focusInspector();
                  }}
                  onDoubleClick={() => onDoubleClick?.(name)}
                >
                  <span className="flex w-full items-center gap-1.5">
                    <span className={cx('min-w-0 wrap-anywhere', summary !== undefined && 'font-medium')}>
                      {breakable(name)}
                    </span>
                    {severities.includes('error') ? (
                      <CircleAlert role="img" aria-label="Has an error" size={13} className="shrink-0 text-danger" />
                    ) : (
                      severities.length > 0 && (
                        <TriangleAlert role="img" aria-label="Has a warning" size={13} className="shrink-0 text-warn" />
                      )
                    )}
                    <span className="ml-auto flex shrink-0 items-center gap-1 text-muted text-xs">{aside}</span>
                  </span>
                  {summary && <span className="mb-0.5 line-clamp-4 text-muted text-xs wrap-anywhere">{summary}</span>}
                </button>
              </li>
            );
          })}
        </ul>
        <Allowed to="edit">
          <EditsGraph value>
            <AddByName
              noun={type}
              problem={(name) => nameProblem(type, name, namespaceOf(session.document.place, type))}
              isMissing={(name) =>
                !nameProblem(type, name, []) &&
                namespaceOf(session.document.place, type).stillNamedBy(name) !== undefined
              }
              onAdd={(name) => {
                session.document.edit((graph) => addDefinition(graph, type, name));
                open(name);
                focusInspector();
              }}
            />
          </EditsGraph>
          {children}
        </Allowed>
      </div>
    </Section>
  );
}

/** Lets a long name wrap after its underscores, so that all of it can be read. */
function breakable(name: string): ReactNode {
  return [...name.matchAll(/[^_]*_|[^_]+/g)].map(({ 0: part, index }) => (
    <Fragment key={index}>
      {part}
      <wbr />
    </Fragment>
  ));
}

function focusInspector(): void {
  requestAnimationFrame(() => document.querySelector<HTMLElement>('[data-inspector]')?.focus());
}
