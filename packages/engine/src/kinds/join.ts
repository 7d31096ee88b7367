import type { Behaviour } from '../run/behaviour.ts';

/**
 * A join only takes the exit that `run/scopes/join.ts` has chosen. The branches are merged before the join is entered,
 * so that its rules see their writes.
 */
export const join: Behaviour<'join', null> = {
  compile: () => null,

  enter({ scope }) {
    const { joined } = scope;
    scope.joined = undefined;
    return joined;
  },
};
