const MULTIPLIERS: [RegExp, bigint][] = [
  [/^hundred$/i, 100n],
  [/^(?:k|thousand)$/i, 1000n],
  [/^(?:l|lakhs?|lacs?)$/i, 100_000n],
  [/^(?:cr|crores?)$/i, 10_000_000n],
];

const RUPEES = String.raw`(?:₹|₨\.?|rs\.?|inr|rupees?)`;
const UNIT = 'hundred|thousand|k|lakhs?|lacs?|l|crores?|cr';
const ENDS_WORD = String.raw`(?![\p{L}\p{M}])`;
const AMOUNT = new RegExp(
  String.raw`(?<![\p{L}\p{M}])(?:${RUPEES} ?)?(?<whole>\d+(?:,\d+)*)(?:\.(?<fraction>\d+))?` +
    `(?: ?(?<unit>${UNIT})${ENDS_WORD})?(?: ?${RUPEES}${ENDS_WORD})?(?: ?/-)?(?: only${ENDS_WORD})?`,
  'giu',
);

/** Matches plain digits, or digits grouped in the Indian or the Western way. */
const WHOLE = /^(?:0|[1-9]\d*|[1-9]\d?(?:,\d\d)*,\d{3}|[1-9]\d{0,2}(?:,\d{3})+)$/;

export interface FoundAmount {
  rupees: number;
  before: string;
  after: string;
}

/** Returns the amount in `text`, provided that there is exactly one and it is a positive number of whole rupees. */
export function findAmount(text: string): FoundAmount | undefined {
  const [match, another] = text.matchAll(AMOUNT);
  if (!match || another) return undefined;
  const { whole = '', fraction = '', unit = '' } = match.groups ?? {};
  // Without a unit, 1.000 may be one rupee or a thousand.
  if (!WHOLE.test(whole) || (!unit && fraction.length > 2)) return undefined;

  const multiplier = MULTIPLIERS.find(([names]) => names.test(unit))?.[1] ?? 1n;
  const scaled = BigInt(whole.replaceAll(',', '') + fraction) * multiplier;
  const divisor = 10n ** BigInt(fraction.length);
  const rupees = Number(scaled / divisor);
  if (scaled % divisor !== 0n || rupees < 1 || !Number.isSafeInteger(rupees)) return undefined;
  return { rupees, before: text.slice(0, match.index), after: text.slice(match.index + match[0].length) };
}
