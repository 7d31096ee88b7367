import { findAmount } from './parse-amount.ts';

export interface TransferRequest {
  amount: number;
  beneficiary: string;
}

const MAX_LENGTH = 300;

const anyOf = (list: string): string => `(?:${list.split(', ').join('|')})`;
const wordIn = (list: string): RegExp => new RegExp(String.raw`(?<![\p{L}'])${anyOf(list)}(?![\p{L}'])`, 'iu');

/** A message with one of these words no longer plainly means "pay this much, once, now". */
const DOUBT = wordIn(
  "no, not, never, \\p{L}+n't, dont, cannot, cancel, stop, undo, reverse, nahi, mat, if, unless, when, once, after, " +
    'before, until, maybe, or, but, instead, tomorrow, yesterday, tonight, later, next, every, each, daily, weekly, ' +
    'monthly, twice, again, half, double, (?:mon|tues|wednes|thurs|fri|satur|sun)day, paise, paisa, ' +
    'dollars?, usd, euros?, eur, pounds?, gbp, hundred, thousand, lakhs?, crores?, million',
);
const VERBS = 'send, transfer, pay, give, remit, wire, move';
const NOT_A_NAME = wordIn(
  `${VERBS}, i, me, myself, you, him, her, them, us, it, my, his, their, our, your, the, an, this, that, and, to, from, ` +
    'for, of, on, in, at, by, with, back, about, around, roughly, upto, over, under, more, less, minus, all, both, ' +
    'everyone, someone, somebody, anyone, account, money, please, now, one, two, three, four, five, six, seven, eight, nine, ten',
);

const OPENING = anyOf(
  "hi, hello, hey, ok, okay, please, pls, plz, kindly, just, (?:can|could|will|would) you, i (?:want|need|would like) to, i'd like to",
);
const CLOSING = anyOf(
  'please, pls, plz, thanks, thank you, now, right now, right away, today, asap, immediately, urgently, ' +
    'from my (?:savings )?account, (?:via|by|using) (?:upi|neft|imps|rtgs)',
);
const RELATION = anyOf('sister, brother, mother, father, wife, husband, son, daughter, friend, cousin, landlord');
const VERB = anyOf(VERBS);
const PAYEE = String.raw`(?:my ${RELATION},? )?(?<name>\p{L}[\p{L}\p{M}.' -]*?)(?:'s account)?`;
const PURPOSE = String.raw`(?:,? (?:for|towards) [\p{L}\p{M}' -]+?)?`;
/** This placeholder replaces the amount. It is a digit, and the rest of the message has none left. */
const AMOUNT = '0';

// The whole message must match one of these sentences, because any extra words might change its meaning.
const SENTENCES = [
  `(?:${VERB} )?${AMOUNT} to ${PAYEE}`,
  `${VERB} (?:to )?${PAYEE}[,:]? ${AMOUNT}`,
  `${PAYEE} ko ${AMOUNT} (?:bhejo|bhej do|(?:send|transfer) karo)`,
].map((sentence) => new RegExp(`^(?:${OPENING}[,!]? )*${sentence}${PURPOSE}(?:[,.!?]? ${CLOSING})*[ .!?]*$`, 'iu'));

/** Parses a request such as "Send ₹75,000 to Priya". Returns undefined if the message might mean anything else. */
export function parseTransfer(message: string): TransferRequest | undefined {
  if (message.length > MAX_LENGTH) return undefined;
  const found = findAmount(message.normalize().replaceAll('’', "'").replace(/\s+/g, ' ').trim());
  if (!found) return undefined;
  const text = found.before + AMOUNT + found.after;
  if (DOUBT.test(text)) return undefined;
  const name = SENTENCES.map((sentence) => sentence.exec(text)?.groups?.name).find(Boolean);
  if (!name || !isName(name)) return undefined;
  return { amount: found.rupees, beneficiary: name.split(' ').map(capitalise).join(' ') };
}

function isName(name: string): boolean {
  const words = name.split(' ');
  const possessive = /'s(?: |$)/i.test(name);
  // Texts such as "Priya rent" and "Priya. Hurry" are refused, because they hold more than a name.
  const trailsOff = /^\p{Lu}.* \p{Ll}|\p{L}{4}\. /u.test(name);
  return (
    words.length <= 3 &&
    words.every((word) => /^\p{L}/u.test(word)) &&
    !possessive &&
    !trailsOff &&
    !NOT_A_NAME.test(name)
  );
}

/** Capitalises a name, but keeps a mixed-case spelling such as McDonald. */
function capitalise(word: string): string {
  const spelling = word === word.toUpperCase() ? word.toLowerCase() : word;
  return spelling.replace(/(?<=^|[-'.])\p{L}/gu, (letter) => letter.toUpperCase());
}
