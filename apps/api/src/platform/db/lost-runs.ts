// Only a server saves graphs, and it creates the runs' store, with its HMAC key, before it takes a request. So saved graphs
// beside a store that has no key mean that the store was lost, and never that a first start was cut short.

/** `what` says which part is gone, and begins the message. */
export function lostRuns(what: string): Error {
  return new Error(
    `${what}, although graphs have been saved there. Without the runs' idempotency keys, a repeated request could be paid twice. Restore a backup or, if there is none, run "interlock forget-runs" to go on without those runs.`,
  );
}
