import { announce } from '../../common/announce.ts';
import type { Exit } from '../../document/edges.ts';
import { Draft, parallelErrors } from '../../document/patterns/draft.ts';
import { classifierWithSpecialists, oneTimeCode, retry } from '../../document/patterns/patterns.ts';
import { callback, coolingOff, holdWithUndo, twoApprovers } from '../../document/patterns/payments.ts';
import { toast } from '../../ui/toast.tsx';
import type { Session } from '../session/session.ts';
import { addNodes, showAdded } from './actions.ts';
import { exitFor } from './insertion.ts';
import { PATTERNS, type Pattern } from './patterns.ts';

/** Adds a pattern as one undo step, and selects the node that `add` returns. It throws if the pattern cannot go there. */
export function placePattern(session: Session, pattern: Pattern, exit: Exit, add: (draft: Draft) => string): void {
  const { title } = PATTERNS[pattern];
  const draft = new Draft(session.document.place);
  const last = add(draft);
  if (parallelErrors(draft.root) > parallelErrors(session.document.root))
    throw new Error(`“${title}” cannot go inside parallel work. Select a step before that work, or its join.`);
  addNodes(session, () => draft.root, { exit });
  showAdded(session, last);
  announce(`Added the pattern ${title}`);
}

const WITHOUT_QUESTIONS = {
  code: oneTimeCode,
  retry,
  classifier: classifierWithSpecialists,
  cooling: coolingOff,
  callback,
  approvers: twoApprovers,
  hold: holdWithUndo,
};

/** Adds a pattern after a port, or else at the end of the main path. Some patterns ask a question first. */
export function startPattern(session: Session, pattern: Pattern, after?: Exit): void {
  const { scene } = session.canvas.state;
  const exit = after ?? (scene && exitFor(session.document.graph, scene, { nodes: [], edges: [] }));
  if (!exit) toast('Select the step that the pattern is to follow.');
  else if (pattern === 'approval' || pattern === 'checks' || pattern === 'limit')
    session.dialog.open({ type: 'pattern', pattern, exit });
  else {
    try {
      placePattern(session, pattern, exit, (draft) => WITHOUT_QUESTIONS[pattern](draft, exit));
    } catch (error) {
      toast((error as Error).message);
    }
  }
}
