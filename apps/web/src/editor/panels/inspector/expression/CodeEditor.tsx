import { Annotation, Compartment } from '@codemirror/state';
import { EditorView, placeholder } from '@codemirror/view';
import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { cx } from '../../../../ui/cx.ts';
import { useControl } from '../../../../ui/Field.tsx';
import { useIsLocked } from '../../../../ui/Locked.tsx';
import { useSession } from '../../../session/hooks.ts';
import type { CodeProps } from './ExpressionControl.tsx';
import { editorExtensions, underlines } from './extensions.ts';

/** Marks a change that came from the document, so that it is not written back. */
const fromDocument = Annotation.define<true>();
const changing = new Compartment();

export function CodeEditor(props: CodeProps): ReactNode {
  const session = useSession();
  const { slot, problems, template } = props;
  const control = useControl();
  const isLocked = useIsLocked();
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const current = useEffectEvent(() => props);

  useLayoutEffect(() => {
    const view = new EditorView({
      parent: host.current ?? undefined,
      extensions: [
        editorExtensions(session, () => current()),
        changing.of([]),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((one) => one.annotation(fromDocument)))
            current().slot.type(state.doc.toString());
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, [session]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view) return;
    const text = view.state.toText(slot.value);
    const attributes = Object.entries({
      ...control,
      spellcheck: template,
      'aria-placeholder': props.placeholder,
    }).filter(([, value]) => value !== undefined);
    view.dispatch({
      ...(!text.eq(view.state.doc) && {
        changes: { from: 0, to: view.state.doc.length, insert: text },
        selection: { anchor: text.length },
      }),
      annotations: fromDocument.of(true),
      effects: changing.reconfigure([
        EditorView.editable.of(!isLocked),
        underlines(problems, text.length),
        placeholder(props.placeholder ?? ''),
        EditorView.contentAttributes.of(Object.fromEntries(attributes.map(([name, value]) => [name, String(value)]))),
      ]),
    });
  });

  return (
    <div
      ref={host}
      className={cx(
        'control px-0 focus-within:outline-2 focus-within:outline-accent has-aria-invalid:border-danger',
        template ? '[&_.cm-content]:min-h-11.5!' : 'font-mono text-xs',
      )}
    />
  );
}
