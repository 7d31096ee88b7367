import { closed } from '../schemas/closed.ts';
import { identity, optional, type Port, required } from './common.ts';

export const joinSchema = closed({ ...identity('join') });

export const joinPorts = (): Port[] => [required('ok'), optional('partial', 'failed'), optional('unknown', 'unknown')];
