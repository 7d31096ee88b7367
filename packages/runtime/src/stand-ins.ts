// These exports are for the server and the commands. They are kept out of `index.ts`, which is the public library.
export type { StandIn } from './connections/toolbox.ts';
export { carryWaitsTo } from './runs/carry-waits.ts';
export { assertSamePerson, usedWithStandIns } from './runs/idempotency.ts';
export { createStandInRuntime, type StandInRuntime } from './runtime.ts';
