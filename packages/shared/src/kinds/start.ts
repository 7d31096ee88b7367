import { closed } from '../schemas/closed.ts';
import { identity, type Port, required } from './common.ts';

export const startSchema = closed({ ...identity('start') });

export const startPorts = (): Port[] => [required('next')];
