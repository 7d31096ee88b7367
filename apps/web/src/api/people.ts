import type { ApiKey, IssuedKey, NewKey, NewPerson, Page, Person, PersonChange } from '@interlock/shared';
import { apiUrl, request } from './client.ts';

export const listPeople = (): Promise<Page<Person>> => request('GET', apiUrl`/people`);

export const addPerson = (person: NewPerson): Promise<Person> => request('POST', apiUrl`/people`, person);

export const changePerson = (id: string, change: PersonChange): Promise<Person> =>
  request('PUT', apiUrl`/people/${id}`, change);

export const listKeys = (): Promise<Page<ApiKey>> => request('GET', apiUrl`/keys`);

export const makeKey = (key: NewKey): Promise<IssuedKey> => request('POST', apiUrl`/keys`, key);

export const revokeKey = (id: string): Promise<void> => request('DELETE', apiUrl`/keys/${id}`);
