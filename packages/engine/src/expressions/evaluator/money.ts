import { type Currency, currencyNamed, formatMoney, fromMinor, toMinor } from '@interlock/shared';
import { spend, spendOnce, spendOnText } from '../../values/work.ts';
import type { Overloads } from './functions.ts';
import { COST_OF_LOCALE, isLocale } from './text.ts';
import { type Double, fail, quote } from './value.ts';

const known = (code: string): Currency => currencyNamed(code) ?? fail(`unknown currency ${quote(code)}`);

function minorUnitsOf(text: string, code: string): number {
  spendOnText(text);
  const { number, problem } = toMinor(text, known(code));
  return number ?? fail(`${quote(text)} is not an amount. ${problem?.slice(0, -1)}`);
}

export const MONEY_FUNCTIONS: Overloads = {
  'toMinor(string,string)': minorUnitsOf,
  'toMinor(int,string)': (amount: number, code: string) => minorUnitsOf(String(amount), code),
  // The shortest digits that give a double are those that its author wrote: 19.99, and not 19.989999….
  'toMinor(double,string)': ({ value }: Double, code: string) => minorUnitsOf(String(value), code),
  'fromMinor(int,string)': (minor: number, code: string) => fromMinor(minor, known(code)),
  'formatMoney(int,string,string)': (minor: number, code: string, locale: string) => {
    const currency = known(code);
    spend(4 * COST_OF_LOCALE.formatting + locale.length);
    spendOnce(`money ${currency.code} ${locale}`, COST_OF_LOCALE.loading);
    return isLocale(locale) ? formatMoney(minor, currency, locale) : fail(`unknown locale ${quote(locale)}`);
  },
};
