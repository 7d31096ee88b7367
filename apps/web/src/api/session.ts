import type { Caller, PasswordChange, SignIn } from '@interlock/shared';
import { apiUrl, request, requestOnce } from './client.ts';

export const getCaller = (): Promise<Caller> => request('GET', apiUrl`/session`);

export const postSignIn = (credentials: SignIn): Promise<Caller> => requestOnce('POST', apiUrl`/sign-in`, credentials);

export const postSignOut = (): Promise<void> => requestOnce('POST', apiUrl`/sign-out`);

export const changePassword = (change: PasswordChange): Promise<void> => request('PUT', apiUrl`/password`, change);
