import type {
  ApiKey,
  Caller,
  IssuedKey,
  NewKey,
  NewPerson,
  Page,
  PasswordChange,
  Person,
  PersonChange,
  SignIn,
} from '@interlock/shared';
import { apiUrl, request, requestOnce } from './client.ts';

export const getCaller = (): Promise<Caller> => request('GET', apiUrl`/session`);

export const postSignIn = (credentials: SignIn): Promise<Caller> => requestOnce('POST', apiUrl`/sign-in`, credentials);

export const postSignOut = (): Promise<void> => requestOnce('POST', apiUrl`/sign-out`);

export const changePassword = (change: PasswordChange): Promise<void> => request('PUT', apiUrl`/password`, change);

export const listPeople = (): Promise<Page<Person>> => request('GET', apiUrl`/people`);

export const addPerson = (person: NewPerson): Promise<Person> => request('POST', apiUrl`/people`, person);

export const changePerson = (id: string, change: PersonChange): Promise<Person> =>
  request('PUT', apiUrl`/people/${id}`, change);

export const listKeys = (): Promise<Page<ApiKey>> => request('GET', apiUrl`/keys`);

export const makeKey = (key: NewKey): Promise<IssuedKey> => request('POST', apiUrl`/keys`, key);

export const revokeKey = (id: string): Promise<void> => request('DELETE', apiUrl`/keys/${id}`);
