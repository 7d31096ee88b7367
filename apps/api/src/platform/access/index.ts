export { callerOf } from './caller.ts';
export { needs } from './needs.ts';
