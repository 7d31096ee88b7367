import { closed } from '../schemas/closed.ts';
import { assignmentsSchema } from '../schemas/names.ts';
import { identity, type Port, required } from './common.ts';

export const setSchema = closed({ ...identity('set'), assign: assignmentsSchema });

export const setPorts = (): Port[] => [required('next')];
