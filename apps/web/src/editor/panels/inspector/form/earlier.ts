import { createContext, useContext } from 'react';
import { useSession } from '../../../session/hooks.ts';
import type { Session } from '../../../session/session.ts';
import type { Path } from './slot.ts';

/** Tells the form that is shown from every other form of the document. */
export const FormKey = createContext('');

const bySession = new WeakMap<Session, Map<string, unknown>>();

/** Notes what a control holds as it leaves one mode, and returns what it held when it last left the other. */
type SwitchMode<Value> = (from: string, held: Value | undefined, to: string) => Value | undefined;

/**
 * Keeps what a change of type or mode takes out of the graph, so that changing back restores it. It is kept for as long
 * as the graph is open.
 */
export function useEarlierValues<Value>(path: Path): SwitchMode<Value> {
  const session = useSession();
  const form = useContext(FormKey);
  return (from, held, to) => {
    const values = bySession.get(session) ?? new Map<string, unknown>();
    const keyOf = (mode: string): string => JSON.stringify([session.view.state.path, form, path, mode]);
    bySession.set(session, values.set(keyOf(from), held));
    return values.get(keyOf(to)) as Value | undefined;
  };
}
