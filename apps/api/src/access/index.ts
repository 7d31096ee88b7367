export type { Caller } from '@interlock/shared';
export { callerOf } from './caller.ts';
export { demand, guard, needs } from './needs.ts';
