import { type Caller, can, type Permission, type SignIn } from '@interlock/shared';
import { create } from 'zustand';
import { ApiError, onRefusal } from '../../api/client.ts';
import { getCaller, postSignIn, postSignOut } from '../../api/session.ts';

interface Session {
  /** Of the kind `local` where the server has no accounts. It stays when a session expires, and so does the page. */
  caller?: Caller;
  /** Requests are waiting for someone to sign in. */
  needsSignIn: boolean;
  /** Why the server could not be asked who the caller is. */
  failure?: string;
}

export const useSession = create<Session>(() => ({ needsSignIn: false }));

const allows = ({ caller }: Session, permission: Permission): boolean =>
  caller !== undefined && can(caller, permission);

export const useCan = (permission: Permission): boolean => useSession((session) => allows(session, permission));

/** `useCan` outside a component. */
export const mayNow = (permission: Permission): boolean => allows(useSession.getState(), permission);

let loading: Promise<void> | undefined;

export function loadSession(): Promise<void> {
  loading ??= getCaller()
    .then(adopt, (error: Error) => useSession.setState({ failure: error.message }))
    .finally(() => {
      loading = undefined;
    });
  return loading;
}

export async function signIn(credentials: SignIn): Promise<void> {
  adopt(await postSignIn(credentials));
}

export async function signOut(): Promise<void> {
  await postSignOut().catch((error) => {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
  });
  location.assign('/');
}

function adopt(caller: Caller): void {
  const before = useSession.getState().caller;
  // What one person asked for must not be sent in another's name, nor what they saw be left on show.
  if (before && before.id !== caller.id) location.reload();
  else useSession.setState({ caller, needsSignIn: false, failure: undefined });
}

function signedIn(): Promise<void> {
  useSession.setState({ needsSignIn: true });
  return new Promise((resolve) => {
    const unsubscribe = useSession.subscribe(({ needsSignIn }) => {
      if (needsSignIn) return;
      unsubscribe();
      resolve();
    });
  });
}

/** Finds out who the caller is, and keeps up as an admin changes their roles, or another tab signs in or out. */
export function followSession(): void {
  onRefusal({ signedIn, forbidden: loadSession });
  window.addEventListener('focus', () => useSession.getState().caller?.kind === 'person' && loadSession());
  void loadSession();
}
