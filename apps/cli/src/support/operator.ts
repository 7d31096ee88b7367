import { LOCAL_CALLER } from '@interlock/api/platform/access/caller';
import type { Caller } from '@interlock/shared';

/** Whoever changes a data directory from the command line. Being able to write to it, they need no account. */
export const OPERATOR: Caller = { ...LOCAL_CALLER, id: 'command-line', name: 'Command line' };
