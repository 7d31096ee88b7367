import type { Behaviour } from '../run/behaviour.ts';

/** The branches are merged before the join is entered, so that its rules see their writes: see `run/join.ts`. */
export const join: Behaviour<'join', null> = {
  compile: () => null,

  enter({ scope }) {
    const { joined } = scope;
    scope.joined = undefined;
    return joined;
  },
};
