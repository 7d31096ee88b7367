import { describeEffects, type GraphDocument, type RunView, type Settlement } from '@interlock/shared';

const NOT_SETTLED = 'Please do not try again until someone has checked this.';

const FOUND: Record<Settlement['outcome'], string> = {
  happened: 'Someone has since checked this: it took effect.',
  partly_happened: 'Someone has since checked this: only part of it took effect.',
  did_not_happen: 'Someone has since checked this: it did not take effect, or has been undone.',
};

export const isUnsettled = ({ status, settlement }: RunView): boolean => status === 'unknown' && !settlement;

/** Tells the user of a run that ended `unknown` what was done, what is in doubt, and whether someone has checked. */
export function explainToUser(run: RunView, document: GraphDocument): string {
  const advice = run.settlement ? FOUND[run.settlement.outcome] : NOT_SETTLED;
  return `${describeEffects(run, document)} ${advice}`.trim();
}

/**
 * Returns an ended run's last lines. A reply that was written for another status is left out, since it may be false.
 */
export function closingWords(run: RunView, document: GraphDocument): string[] {
  const reply = run.reply && !run.cause ? [run.reply] : [];
  return run.status === 'unknown' ? [...reply, explainToUser(run, document)] : reply;
}
