import type { Behaviour } from '../run/behaviour.ts';
import { openFork } from '../run/scopes/fork.ts';

export const fanout: Behaviour<'fanout', null> = {
  compile: () => null,
  enter: (at) => openFork(at, at.node.source.branches, at.node.source.timeoutMs),
  onBranch: (_at, port) => ({ port: String(port) }),
};
