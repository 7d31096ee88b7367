import type { Behaviour } from '../run/behaviour.ts';

export const start: Behaviour<'start', null> = {
  compile: () => null,
  enter: () => ({ port: 'next' }),
};
