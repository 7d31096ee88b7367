import type { ValueSchema } from './value-schema.ts';

/**
 * The currencies of ISO 4217, by the number of decimals in their minor unit. `Intl` is not asked, because its numbers
 * follow everyday use and change between versions, while an amount must mean the same on every machine.
 */
const CODES_BY_DECIMALS = {
  0: 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF',
  2: `AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BOV BRL BSD BTN BWP BYN BZD CAD CDF CHE CHF CHW
    CNY COP COU CRC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ GYD HKD HNL HTG HUF IDR ILS
    INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MXV MYR MZN
    NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP STN SVC
    SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH USD USN UYU UZS VED VES WST XCD XCG YER ZAR ZMW ZWG`,
  3: 'BHD IQD JOD KWD LYD OMR TND',
  4: 'CLF UYW',
};

export interface Currency {
  code: string;
  decimals: number;
}

export const CURRENCIES: ReadonlyMap<string, Currency> = new Map(
  Object.entries(CODES_BY_DECIMALS).flatMap(([decimals, codes]) =>
    codes.split(/\s+/).map((code) => [code, { code, decimals: Number(decimals) }]),
  ),
);

/** Finds a currency by its code, in either letter case. */
export const currencyNamed = (code: string): Currency | undefined =>
  code.length === 3 ? CURRENCIES.get(code.toUpperCase()) : undefined;

/** Returns the currency in whose minor unit a schema's integers count, if they are amounts of money. */
export function currencyOf({ type, currency }: ValueSchema = {}): Currency | undefined {
  const isWhole = type?.includes('integer') && !type.includes('number');
  return isWhole && typeof currency === 'string' ? currencyNamed(currency) : undefined;
}
