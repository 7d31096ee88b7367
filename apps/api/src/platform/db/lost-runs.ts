// Only a server saves graphs, and it creates the run store and its HMAC key before it takes a request. So if there are
// saved graphs and no key, the run store was lost. An interrupted first start cannot cause that.

/** `what` begins the message, and says which part of the run store is missing. */
export function lostRuns(what: string): Error {
  return new Error(
    `${what}, although graphs have been saved there. Without the runs' idempotency keys, a repeated request could be paid twice. Restore a backup or, if there is none, run "interlock forget-runs" to go on without those runs.`,
  );
}
