import { closed } from '../schemas/closed.ts';
import { templateSchema } from '../schemas/names.ts';
import { identity, type Port, required } from './common.ts';

export const saySchema = closed({ ...identity('say'), text: templateSchema });

export const sayPorts = (): Port[] => [required('next')];
