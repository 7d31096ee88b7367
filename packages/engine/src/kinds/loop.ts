import { describeNode } from '../naming/names.ts';
import type { Behaviour } from '../run/behaviour.ts';
import { addToLoop, loopCount, resetLoop } from '../run/rules/history.ts';

export const loop: Behaviour<'loop', null> = {
  compile({ resetBy }, context) {
    const ports = resetBy === undefined ? undefined : context.find('node', context.unit.ports, resetBy, ['resetBy']);
    const isLoop = ports?.has('again') && ports.get('exhausted')?.unwired;
    if (ports && !isLoop) {
      context.report(
        'unknown-reference',
        `${describeNode(context.unit.plan.graph, resetBy ?? '')} is not a loop. Choose one that is.`,
        ['resetBy'],
      );
    }
    return null;
  },

  enter(at) {
    const { id, source, resets } = at.node;
    const round = loopCount(at, id) + 1;
    if (round > source.max) return { port: 'exhausted', message: `All ${source.max} rounds are used.` };
    addToLoop(at.scope, id, 1);
    for (const inner of resets) resetLoop(at.scope, inner, at.snapshot.seq);
    return { port: 'again', message: `Round ${round} of ${source.max}.` };
  },
};
