import { actionsOf, type RunEffect, type Settlement } from '@interlock/shared';

interface SettlementWords {
  /** What the person is asked to do. */
  task: string;
  outcomes: { value: Settlement['outcome']; label: string }[];
}

/** Chooses the settlement form's wording, from which of the run's calls are in doubt and which are certain. */
export function settlementWords(effects: RunEffect[]): SettlementWords {
  const actions = actionsOf(effects);
  const irreversible = actions.filter(({ call }) => call.effect === 'irreversible');
  const states = (irreversible.length > 0 ? irreversible : actions).map(({ state }) => state);
  const isStanding = actions.some(({ state }) => state === 'not-undone' || state === 'undo-in-doubt');
  const isAnyDone = states.includes('done') || isStanding;
  const isSingle = states.length <= 1;

  let task = 'Look it up in the other system, and record what you find.';
  if (states.includes('in-doubt')) task = 'Look up what is in doubt in the other system, and record what you find.';
  else if (states.includes('held'))
    task = 'Decide whether what was held back is still wanted, and record how things stand.';
  else if (isStanding)
    task =
      'An undo did not surely go through. Check it in the other system, undo by hand what still stands, and record how things stand.';
  else if (isAnyDone)
    task =
      'Nothing is in doubt, but the run stopped after it had acted. Finish or undo the rest, and record how things stand.';

  const none = isSingle ? 'It did not take effect' : 'None of it took effect';
  return {
    task,
    outcomes: [
      { value: 'happened', label: isSingle ? 'It took effect' : 'All of it has taken effect' },
      { value: 'partly_happened', label: 'Part of it took effect' },
      { value: 'did_not_happen', label: isAnyDone ? 'What was done has been undone' : none },
    ],
  };
}
