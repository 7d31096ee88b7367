/** `setTimeout` fires at once for anything longer. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;

/** Calls back at `time`, or sooner where that is more than 24 days away: the callback must look at the clock. */
export function setTimer(time: number, callback: () => void): NodeJS.Timeout {
  return setTimeout(callback, Math.min(Math.max(time - Date.now(), 0), LONGEST_DELAY_MS));
}
