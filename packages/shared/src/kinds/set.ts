import { closed } from '../document/closed.ts';
import { assignmentsSchema } from '../document/names.ts';
import { identity, type Port, required } from './common.ts';

export const setSchema = closed({ ...identity('set'), assign: assignmentsSchema });

export const setPorts = (): Port[] => [required('next')];
