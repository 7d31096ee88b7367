import { type Caller, can, type Permission, type SignIn } from '@interlock/shared';
import { create } from 'zustand';
import { ApiError, onRefusal } from '../../api/client.ts';
import { getCaller, postSignIn, postSignOut } from '../../api/session.ts';

interface Session {
  /**
   * The current user, whose kind is `local` on a server without accounts. It is kept when the session expires, so that
   * the page stays in place.
   */
  caller?: Caller;
  /** Whether requests are waiting for someone to sign in. */
  needsSignIn: boolean;
  /** The error, if the request for the current user failed. */
  failure?: string;
}

export const useSession = create<Session>(() => ({ needsSignIn: false }));

const allows = ({ caller }: Session, permission: Permission): boolean =>
  caller !== undefined && can(caller, permission);

export const useCan = (permission: Permission): boolean => useSession((session) => allows(session, permission));

/** Checks a permission outside a component, where `useCan` cannot be called. */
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
  // If someone else signs in, the page reloads, so that the first person's waiting requests and data are not passed on.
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

/** Loads the current user, and keeps it up to date when an admin changes their roles or another tab signs in or out. */
export function followSession(): void {
  onRefusal({ signedIn, forbidden: loadSession });
  window.addEventListener('focus', () => useSession.getState().caller?.kind === 'person' && loadSession());
  void loadSession();
}
