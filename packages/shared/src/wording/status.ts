import type { FinalStatus, Status } from '../schemas/status.ts';
import { sentenceCase } from './sentence-case.ts';

/** Each of these completes a sentence that begins "The run". */
export const CAUSES: Record<FinalStatus, string> = {
  succeeded: 'reached its end',
  no_result: 'found nothing',
  refused: 'was refused',
  exhausted: 'reached a limit',
  unknown: 'could not be sure',
  failed: 'failed',
  blocked: 'was blocked',
  cancelled: 'was cancelled',
};

/** Describes a status with its cause, as in `Unknown · was cancelled`. */
export function describeStatus({ status, cause }: { status: Status; cause?: FinalStatus }): string {
  return cause ? `${sentenceCase(status)} · ${CAUSES[cause]}` : sentenceCase(status);
}
