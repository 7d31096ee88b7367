import type { Caller } from '@interlock/shared';
import { apiUrl, request } from './client.ts';

export const getCaller = (): Promise<Caller> => request('GET', apiUrl`/session`);
