import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  closeBrackets,
  snippet,
  startCompletion,
} from '@codemirror/autocomplete';
import { insertNewline, standardKeymap } from '@codemirror/commands';
import { type Extension, Prec } from '@codemirror/state';
import { Decoration, EditorView, keymap, tooltips } from '@codemirror/view';
import type { Diagnostic } from '@interlock/shared';
import { placeholdersOf } from '../../../../document/expressions/syntax.ts';
import type { Session } from '../../../session/session.ts';
import type { CodeOptions } from './ExpressionControl.tsx';
import { openPlaceholder, type Suggestion, suggest } from './suggestions.ts';

const theme = EditorView.theme({
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: 'inherit', lineHeight: '20px' },
  '.cm-content': { padding: '3px 8px', caretColor: 'var(--color-ink)' },
  '.cm-line': { padding: 0 },
  '.cm-placeholder': { color: 'var(--color-faint)', fontFamily: 'var(--font-sans)', fontSize: '13px' },
  '.cm-tooltip.cm-tooltip-autocomplete': {
    border: '1px solid var(--color-line)',
    borderRadius: '8px',
    background: 'var(--color-raised)',
    boxShadow: 'var(--shadow-pop)',
    '& > ul': { padding: '4px', font: '12px var(--font-mono)', maxHeight: '15em' },
    '& > ul > li': {
      display: 'flex',
      justifyContent: 'space-between',
      gap: '16px',
      padding: '4px 8px',
      borderRadius: '6px',
    },
    '& > ul > li[aria-selected]': { background: 'var(--color-accent-soft)', color: 'var(--color-ink)' },
  },
  '.cm-completionDetail': { font: '12px var(--font-sans)', color: 'var(--color-muted)' },
  '.cm-completionMatchedText': { textDecoration: 'none', color: 'var(--color-accent)', fontWeight: 600 },
});

const TOKEN = /('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")|\b(\d[\w.]*|true\b|false\b|null\b)|\b\w+(?=\()/g;

const colouredTokens = EditorView.decorations.compute(['doc'], ({ doc }) =>
  Decoration.set(
    [...doc.toString().matchAll(TOKEN)].map(({ 0: token, 1: text, 2: constant, index }) =>
      Decoration.mark({ class: text ? 'text-ok' : constant ? 'text-warn' : 'text-accent' }).range(
        index,
        index + token.length,
      ),
    ),
  ),
);

const colouredPlaceholders = EditorView.decorations.compute(['doc'], ({ doc }) =>
  Decoration.set(
    placeholdersOf(doc.toString()).map(({ start, end }) =>
      Decoration.mark({ class: 'rounded bg-accent-soft font-mono text-accent text-xs' }).range(start - 2, end + 2),
    ),
  ),
);

/** Underlines the range of each problem. A problem at the very end underlines the last character. */
export function underlines(problems: Pick<Diagnostic, 'severity' | 'range'>[], length: number): Extension {
  const marks = problems.flatMap(({ severity, range }) => {
    if (!range || length === 0) return [];
    const start = Math.min(range.start, length - 1);
    const colour = severity === 'error' ? 'decoration-danger' : 'decoration-warn';
    const mark = Decoration.mark({
      class: `underline decoration-wavy underline-offset-3 ${colour}`,
      attributes: { 'data-problem': severity },
    });
    return mark.range(start, Math.min(Math.max(range.end, start + 1), length));
  });
  return EditorView.decorations.of(Decoration.set(marks, true));
}

const BOOST = { variable: 2, value: 1, function: 0 };

function completionOf({ label, detail, type, snippet: text }: Suggestion): Completion {
  const apply: Completion['apply'] = (view, completion, from, to) => {
    snippet(text ?? '')(view, completion, from, to);
    startCompletion(view);
  };
  return { label, detail, boost: BOOST[type], ...(text && { apply }) };
}

function complete(
  session: Session,
  { state, pos, explicit }: CompletionContext,
  { template, given, onlyGiven, expected }: CodeOptions,
): CompletionResult | null {
  const text = state.sliceDoc(0, pos);
  const before = template ? openPlaceholder(text) : text;
  if (before === undefined) return null;
  const { typed, options } = suggest(before, { graph: session.document.graph, given, onlyGiven, expected });
  // Suggestions stay closed after an operator or a space, where the full list would only be in the way.
  const isInvited =
    explicit ||
    typed > 0 ||
    before.trim() === '' ||
    before.endsWith('.') ||
    options.every(({ type }) => type === 'value');
  return isInvited ? { from: pos - typed, options: options.map(completionOf) } : null;
}

/**
 * Builds the code editor's extensions. Tab is left unbound so that it moves the focus, and undo is left to the
 * document.
 */
export function editorExtensions(session: Session, options: () => CodeOptions): Extension {
  const { template } = options();
  const { undo, redo } = session.document;
  const handled = (action: () => unknown) => (): boolean => {
    action();
    return true;
  };
  return [
    theme,
    template ? colouredPlaceholders : [colouredTokens, closeBrackets()],
    EditorView.lineWrapping,
    tooltips({ parent: document.body }),
    autocompletion({
      override: [(context) => complete(session, context, options())],
      icons: false,
      interactionDelay: 0,
    }),
    Prec.high(
      keymap.of([
        { key: 'Enter', run: template ? insertNewline : () => true, shift: insertNewline },
        { key: 'Mod-z', run: handled(undo), shift: handled(redo), stopPropagation: true },
        { key: 'Mod-y', run: handled(redo), stopPropagation: true },
      ]),
    ),
    keymap.of(standardKeymap),
    template ? closePlaceholders : [],
  ];
}

/** Typing `{{` adds the closing `}}`, and typing `}}` then steps over it. */
const closePlaceholders = EditorView.inputHandler.of((view, from, to, text) => {
  const [before, after] = [view.state.sliceDoc(0, from), view.state.sliceDoc(to)];
  const typed = openPlaceholder(before);
  if (text === '}' && after.startsWith('}') && typed !== undefined && !typed.includes('{')) {
    view.dispatch({ selection: { anchor: to + 1 } });
    return true;
  }
  if (text !== '{' || !before.endsWith('{') || typed !== undefined || /^[^{]*}}/.test(after)) return false;
  view.dispatch({ changes: { from, to, insert: '{}}' }, selection: { anchor: from + 1 }, userEvent: 'input.type' });
  return true;
});
