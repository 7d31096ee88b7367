import { LOCAL_CALLER } from '@interlock/api/platform/access/caller';
import type { Caller } from '@interlock/shared';

/** The user of the command line. They can write to the data directly, so they need no account. */
export const OPERATOR: Caller = { ...LOCAL_CALLER, id: 'command-line', name: 'Command line' };
