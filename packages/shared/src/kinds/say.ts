import { closed } from '../document/closed.ts';
import { templateSchema } from '../document/names.ts';
import { identity, type Port, required } from './common.ts';

export const saySchema = closed({ ...identity('say'), text: templateSchema });

export const sayPorts = (): Port[] => [required('next')];
