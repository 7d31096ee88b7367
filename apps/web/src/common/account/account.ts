import { type Caller, can, type Permission, type SignIn } from '@interlock/shared';
import { create } from 'zustand';
import { getCaller, postSignIn, postSignOut } from '../../api/accounts.ts';
import { ApiError, onRefusal } from '../../api/client.ts';
import { onServerBack } from '../../api/outage.ts';

interface Account {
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

export const useAccount = create<Account>(() => ({ needsSignIn: false }));

const allows = ({ caller }: Account, permission: Permission): boolean =>
  caller !== undefined && can(caller, permission);

export const useCan = (permission: Permission): boolean => useAccount((account) => allows(account, permission));

/** Checks a permission outside a component, where `useCan` cannot be called. */
export const canNow = (permission: Permission): boolean => allows(useAccount.getState(), permission);

let loading: Promise<void> | undefined;

export function loadAccount(): Promise<void> {
  loading ??= getCaller()
    .then(adopt, (error: Error) => useAccount.setState({ failure: error.message }))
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
  const before = useAccount.getState().caller;
  // If someone else signs in, the page reloads, so that the first person's waiting requests and data are not passed on.
  if (before && before.id !== caller.id) location.reload();
  else useAccount.setState({ caller, needsSignIn: false, failure: undefined });
}

function signedIn(): Promise<void> {
  useAccount.setState({ needsSignIn: true });
  return new Promise((resolve) => {
    const unsubscribe = useAccount.subscribe(({ needsSignIn }) => {
      if (needsSignIn) return;
      unsubscribe();
      resolve();
    });
  });
}

/** Loads the current user, and keeps it up to date when an admin changes their roles or another tab signs in or out. */
export function followAccount(): void {
  onRefusal({ signedIn, forbidden: loadAccount });
  window.addEventListener('focus', () => useAccount.getState().caller?.kind === 'person' && loadAccount());
  onServerBack(loadAccount);
  void loadAccount();
}
