export interface Day {
  /** An ISO date, such as `2027-01-04`. */
  date: string;
  /** The date in words, such as `Monday 4 January`. */
  name: string;
}

/** The times at which the branch's appointments begin, in Indian Standard Time. */
export const TIMES = ['10:00', '11:00', '14:00', '16:00'];

const DAYS_AHEAD = 5;
const DAY_MS = 86_400_000;
const IST_OFFSET_MS = 5.5 * 3_600_000;
const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
const MONTH = new Intl.DateTimeFormat('en', { month: 'long', timeZone: 'UTC' });

export function dayAfter(days: number): Day {
  const at = new Date(Date.now() + IST_OFFSET_MS + days * DAY_MS);
  const name = `${WEEKDAYS[at.getUTCDay()]} ${at.getUTCDate()} ${MONTH.format(at)}`;
  return { date: at.toISOString().slice(0, 10), name };
}

/** Returns the days that can be booked, which are the next five working days from tomorrow. */
export function openDays(): Day[] {
  const week = Array.from({ length: DAYS_AHEAD + 2 }, (_, index) => dayAfter(index + 1));
  return week.filter(({ name }) => !/^(Sat|Sun)/.test(name));
}
