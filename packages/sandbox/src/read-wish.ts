// Reads when a customer wants an appointment. One word can turn a day into its opposite, as in "Wednesday is bad", so a
// text that names a day or a time is read only if every word of it is known.
import { type Day, dayAfter } from './calendar.ts';

/** Whether a slot suits the customer. */
export type Wish = (day: Day, time: string) => boolean;

/** A day, a time, or both. A part that is left out matches anything. */
interface Choice {
  day?: (day: Day) => boolean;
  time?: (minutes: number) => boolean;
}

type Token = Choice | 'or' | 'not' | 'pause' | 'filler' | 'unknown';

const NOON = 12 * 60;
const EVENING = 17 * 60;
const MONTH =
  '(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)';
const WEEKDAY = '(sun|mon|tue|wed|thu|fri|sat)(?:day|s|sday|nesday|r|rs|rsday|urday)?s?';
const DAY_OF_MONTH = '(?:the )?(\\d{1,2})(?:st|nd|rd|th)?';
const FILLERS =
  "a|about|adviser|advisor|an|any|anything|anytime|appointment|at|be|best|book|can|come|could|day|do|fine|for|good|great|have|hello|hi|how|i|i'd|in|is|it|let's|like|make|maybe|me|need|ok|okay|on|other|perhaps|please|prefer|see|slot|suits?|thanks|the|then|time|to|want|what|works?|would|yes";

const isOn = (days: number): Choice => ({ day: ({ date }) => date === dayAfter(days).date });

function dateOf(weekday = '', dayOfMonth = '', month = ''): Choice {
  const written = ` ${Number(dayOfMonth)} ${month.slice(0, 3)}`;
  return { day: ({ name }) => name.toLowerCase().startsWith(weekday) && name.toLowerCase().includes(written) };
}

function timeOf(bound = '', hour = '12', minutes = '0', half = ''): Choice {
  // An early hour such as "2" means the afternoon, since the branch is closed at night.
  const isAfternoon = half ? half === 'p' : Number(hour) < 8 || Number(hour) >= 12;
  const at = (Number(hour) % 12) * 60 + Number(minutes) + (isAfternoon ? NOON : 0);
  return { time: (time) => (bound === 'before' ? time < at : bound === 'after' ? time > at : time === at) };
}

/** At each place in a text, the first phrase that matches is taken. */
const PHRASES: [string, (...groups: (string | undefined)[]) => Token][] = [
  [`(?:${WEEKDAY},? )?${DAY_OF_MONTH} (?:of )?${MONTH}`, dateOf],
  [
    `(?:${WEEKDAY},? )?${MONTH} ${DAY_OF_MONTH}(?![:.]\\d)`,
    (weekday, month, day): Token => dateOf(weekday, day, month),
  ],
  [
    `(?:this |next )?${WEEKDAY}`,
    (weekday = ''): Token => ({ day: ({ name }) => name.toLowerCase().startsWith(weekday) }),
  ],
  ['day after tomorrow', (): Token => isOn(2)],
  ['tomorrow', (): Token => isOn(1)],
  ['today|tonight|(?:this )?weekend', (): Token => isOn(0)],
  // "For 2" may count people, and "in 2" days.
  ["(?:for|in) \\d+(?![:.]\\d| ?[ap]\\.?m\\b| o'clock)", (): Token => 'unknown'],
  ["(?:(before|after) )?(?:noon|(1?\\d|0\\d|2[0-3])(?:[:.]([0-5]\\d))?(?: ?([ap])\\.?m| o'clock)?(?: ist)?)", timeOf],
  ['mornings?', (): Token => ({ time: (time) => time < NOON })],
  ['afternoons?', (): Token => ({ time: (time) => time >= NOON && time < EVENING })],
  ['evenings?', (): Token => ({ time: (time) => time >= EVENING })],
  ["(?:but )?(?:not|never|cannot|can't|except|other than)|any(?:thing| ?day| ?time) but", (): Token => 'not'],
  ['no(?=[,.!])', (): Token => 'filler'],
  ['or|nor|and', (): Token => 'or'],
  [FILLERS, (): Token => 'filler'],
];
const PATTERNS = PHRASES.map(([pattern, read]) => ({
  read,
  pattern: new RegExp(`^(?:${pattern})(?![\\p{L}\\d'])`, 'u'),
}));
const LONGEST_WISH = 300;

function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  for (let rest = text.trim(); rest !== ''; ) {
    const phrase = PATTERNS.find(({ pattern }) => pattern.test(rest));
    const [matched = '', ...groups] = (phrase?.pattern ?? /^(?:[\p{L}\p{M}\d']+|.)/u).exec(rest) ?? [];
    tokens.push(phrase?.read(...groups) ?? (/^[,.;!?]$/.test(matched) ? 'pause' : 'unknown'));
    rest = rest.slice(matched.length).trimStart();
  }
  return tokens.filter((token) => token !== 'filler');
}

const isChoice = (token: Token): token is Choice => typeof token === 'object';

/** Splits tokens at each "or". Returns undefined if two days or two times stand together, or a word is not known. */
function choicesOf(tokens: Token[]): Choice[] | undefined {
  const choices: Choice[] = [];
  let current: Choice = {};
  for (const token of [...tokens, 'or' as const]) {
    if (token === 'unknown' || token === 'not') return undefined;
    if (token === 'or' && (current.day || current.time)) choices.push(current);
    if (token === 'or') current = {};
    if (!isChoice(token)) continue;
    if (token.day && current.day) return undefined;
    // Two times narrow each other, as in "2 in the afternoon".
    const [earlier, { time }] = [current.time, token];
    current = { ...current, ...token, ...(earlier && time && { time: (at: number) => earlier(at) && time(at) }) };
  }
  return choices;
}

/** Reads a text such as "Tuesday at 2" or "any day but Wednesday". Returns undefined if it is not understood. */
export function readWish(given: string): Wish | undefined {
  if (given.length > LONGEST_WISH) return undefined;
  const text = given.toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ');
  const tokens = tokensOf(text);
  if (!tokens.some((token) => isChoice(token) || token === 'not') && !/\d/.test(text)) return () => true;

  const not = tokens.includes('not') ? tokens.indexOf('not') : tokens.length;
  const negated = tokens.slice(not + 1, tokens.findLastIndex((token) => token !== 'pause') + 1);
  // After a pause, as in "not Wednesday, 2 pm", it is unclear how far the "not" reaches.
  if (negated.includes('pause')) return undefined;
  const [wanted, unwanted] = [choicesOf(tokens.slice(0, not)), choicesOf(negated)];
  if (!wanted || !unwanted || (not < tokens.length && unwanted.length === 0)) return undefined;

  // In "Monday at 2 or 4" the day is shared, and in "Monday or Tuesday at 2" the time.
  const completed = wanted.map((choice) => ({ day: wanted[0]?.day, time: wanted.at(-1)?.time, ...choice }));
  return (day, time) => {
    const minutes = Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
    const fits = (choice: Choice): boolean => (choice.day?.(day) ?? true) && (choice.time?.(minutes) ?? true);
    return (completed.length === 0 || completed.some(fits)) && !unwanted.some(fits);
  };
}
