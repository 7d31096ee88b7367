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

const WEEKDAY = /\b(sun|mon|tue|wed|thu|fri|sat)(?:day|s|sday|nesday|r|rs|rsday|urday)?\b/;
const MONTHS = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
const DATE = new RegExp(
  `\\b(\\d{1,2})(?:st|nd|rd|th)? ${MONTHS}|\\b${MONTHS} (\\d{1,2})(?:st|nd|rd|th)?\\b(?![:.]\\d)`,
);
const CLOCK = /\b(\d{1,2})(?:[:.](\d\d))? ?([ap]m)?\b/;

function dayAfter(days: number): Day {
  const at = new Date(Date.now() + IST_OFFSET_MS + days * DAY_MS);
  const name = `${WEEKDAYS[at.getUTCDay()]} ${at.getUTCDate()} ${MONTH.format(at)}`;
  return { date: at.toISOString().slice(0, 10), name };
}

/** Returns the days that can be booked, which are the next five working days from tomorrow. */
export function openDays(): Day[] {
  const week = Array.from({ length: DAYS_AHEAD + 2 }, (_, index) => dayAfter(index + 1));
  return week.filter(({ name }) => !/^(Sat|Sun)/.test(name));
}

function daysIn(text: string): Day[] | undefined {
  const [date, dayFirst, monthLast, monthFirst, dayLast] = DATE.exec(text) ?? [];
  const weekday = WEEKDAY.exec(text)?.[1];
  const where = (test: (name: string) => boolean): Day[] => openDays().filter(({ name }) => test(name.toLowerCase()));
  if (date) return where((name) => name.includes(` ${Number(dayFirst ?? dayLast)} ${monthLast ?? monthFirst}`));
  if (weekday) return where((name) => name.startsWith(weekday));
  if (text.includes('tomorrow')) {
    const tomorrow = dayAfter(text.includes('after tomorrow') ? 2 : 1);
    return openDays().filter((day) => day.date === tomorrow.date);
  }
  return /\b(today|tonight|weekend)\b/.test(text) ? [] : undefined;
}

function timesIn(text: string): string[] {
  const [, hour, minutes = '00', half] = CLOCK.exec(text.replace(DATE, '')) ?? [];
  if (hour) {
    // An early hour such as "2" means the afternoon, since the branch is closed at night.
    const isAfternoon = half ? half === 'pm' : Number(hour) < 8 || Number(hour) >= 12;
    return TIMES.filter((time) => time === `${(Number(hour) % 12) + (isAfternoon ? 12 : 0)}:${minutes}`);
  }
  if (text.includes('morning')) return TIMES.filter((time) => time < '12:00');
  if (text.includes('afternoon')) return TIMES.filter((time) => time >= '12:00');
  return /\b(evening|noon)\b/.test(text) ? [] : TIMES;
}

/** Returns the open days and times that a text such as "Tuesday at 2" asks for. `days` is absent if it names no day. */
export function readWish(text: string): { days?: Day[]; times: string[] } {
  const lower = text.toLowerCase();
  return { days: daysIn(lower), times: timesIn(lower) };
}
