import { type Caller, can, type Permission } from '@interlock/shared';
import { create } from 'zustand';
import { getCaller } from '../api/session.ts';

interface Session {
  /** Of the kind `local` where the server has no accounts. */
  caller?: Caller;
}

export const useSession = create<Session>(() => ({}));

export const useCan = (permission: Permission): boolean =>
  useSession(({ caller }) => caller !== undefined && can(caller, permission));

export async function loadSession(): Promise<void> {
  useSession.setState({ caller: await getCaller() });
}
