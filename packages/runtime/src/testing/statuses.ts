/** How a write ends after each status that shows that it was not carried out. */
const NOT_CARRIED_OUT = {
  refused: [403, 409, 422],
  error: [400, 401, 402, 404, 405, 410, 411, 412, 413, 414, 415, 417, 421, 423, 425, 426, 428, 429, 431, 451],
};

/** Every status that can end an exchange, and some that HTTP does not allow. */
export const FINAL_STATUSES: number[] = [...Array.from({ length: 400 }, (_, index) => 200 + index), 600, 999];

/** The port of a write that is answered with a status other than 2xx. */
export function portOfWrite(status: number): string {
  return Object.entries(NOT_CARRIED_OUT).find(([, statuses]) => statuses.includes(status))?.[0] ?? 'unknown';
}
