import { afterEach, describe, expect, test, vi } from 'vitest';
import { computes } from '../../../test/expressions.ts';
import { valueFault } from '../../values/validate.ts';

afterEach(() => vi.unstubAllEnvs());

describe.each(['UTC', 'America/New_York', 'Pacific/Apia'])('on a host in %s', (hostZone) => {
  test.each([
    // 02:30 on that day does not exist in New York.
    ["timestamp('2027-03-13T17:30:00Z').getHours('Asia/Tokyo')", 2],
    ["timestamp('2027-03-14T06:59:59Z').getHours('America/New_York')", 1],
    ["timestamp('2027-03-14T07:00:00Z').getHours('America/New_York')", 3],
    ["timestamp('2027-11-07T06:00:00Z').getHours('America/New_York')", 1],
    ["timestamp('2027-07-01T12:00:00Z').getDayOfYear()", 181],
    ["timestamp('2028-12-31T23:30:00Z').getDayOfYear('Europe/London')", 365],
    ["timestamp('2028-12-31T23:30:00Z').getDayOfYear('+00:30')", 0],
    ["timestamp('2027-01-01T00:00:00Z').getFullYear('-00:01')", 2026],
    ["timestamp('2027-01-01T00:00:00Z').getMinutes('Asia/Kathmandu')", 45],
    ["timestamp('0050-06-01T00:00:00Z').getFullYear('UTC')", 50],
    ["timestamp('1960-01-01T00:00:00Z').getSeconds('Africa/Monrovia')", 30],
    ["timestamp('1969-12-31T23:59:59.25Z').getMilliseconds()", 250],
    [
      "[timestamp('2027-02-28T20:00:00Z')].map(t, [t.getMonth('+05:30'), t.getDate('+05:30'), t.getDayOfMonth('+05:30'), t.getDayOfWeek('+05:30')])",
      [[2, 1, 0, 1]],
    ],
    ["timestamp('2027-03-13T17:30:00Z') + duration('24h')", '2027-03-14T17:30:00.000Z'],
  ])('%s', (source, value) => {
    vi.stubEnv('TZ', hostZone);
    expect(computes(source)).toEqual(value);
  });
});

test.each([
  ['2027-03-31T23:30:00Z', '2027-03-31T23:30:00.000Z'],
  ['2027-03-31t23:30:00.5z', '2027-03-31T23:30:00.500Z'],
  ['2027-03-31 23:30:00-00:00', '2027-03-31T23:30:00.000Z'],
  ['2027-03-31T23:30:00.123456+00:00', '2027-03-31T23:30:00.123456Z'],
  ['2027-03-31T23:30:00.1234567+02:00', '2027-03-31T21:30:00.123456700Z'],
  ['2027-03-31T23:59:59.999999999999-09:30', '2027-04-01T09:29:59.999999999Z'],
  ['2028-02-29T00:00:00Z', '2028-02-29T00:00:00.000Z'],
  ['0001-01-01T00:00:00Z', '0001-01-01T00:00:00.000Z'],
  ['2017-01-01T05:29:60.5+05:30', '2016-12-31T23:59:59.999999999Z'],
])('%s is a date-time, and reads as %s', (text, instant) => {
  expect(valueFault({ format: 'date-time' }, text, 'x')).toBeUndefined();
  expect(computes('timestamp(x)', text)).toBe(instant);
});

test.each([
  ...['2027-02-30', '2027-02-29', '2100-02-29', '2027-04-31', '2027-13-01', '2027-00-10', '2027-01-00'].map(
    (date) => `${date}T00:00:00Z`,
  ),
  ...[
    '23:30:00.000',
    '24:00:00Z',
    '12:00:60Z',
    '23:30Z',
    '23:30:00.Z',
    '23:30:00+0530',
    '23:30:00+24:00',
    '23:30:00Z\n',
  ].map((time) => `2027-03-31T${time}`),
  '2027-03-31',
  'March 31, 2027 23:30:00',
  '',
])('%j is no date-time, for a schema or for timestamp()', (text) => {
  expect(valueFault({ format: 'date-time' }, text, 'x')).toContain('a date and time');
  expect(() => computes('timestamp(x)', text)).toThrow('is not a real date and time');
});

test.each([
  ["timestamp('2027-01-01T00:00:00.000001Z') > timestamp('2027-01-01T00:00:00Z')", true],
  ["string(timestamp('2027-01-01T01:00:00.50+01:00'))", '2027-01-01T00:00:00.5Z'],
  ["int(timestamp('1969-12-31T23:59:59.5Z'))", -1],
  ["string(timestamp(0) - timestamp('1970-01-01T00:00:01.5Z'))", '-1.5s'],
  ["duration('1s') - duration('1.5s') == duration('-500ms')", true],
  [
    "[duration('1h30m').getMinutes(), duration('-90m').getHours(), duration('1.234s').getMilliseconds()]",
    [90, -1, 234],
  ],
  ["string(duration('0'))", '0s'],
])('%s', (source, value) => {
  expect(computes(source)).toEqual(value);
});

test.each([
  ["timestamp('9999-12-31T23:59:59Z') + duration('1s')", 'years 1 to 9999'],
  ["duration('200000h') + duration('2500000h')", '292 years'],
  ...['', 's', '.s', '1', '1d', '1h 30m', '--1s'].map((text) => [`duration('${text}')`, 'is not a duration']),
  ...['', 'Mars/Olympus', '+0530', '+25:00'].map((zone) => [`timestamp(0).getHours('${zone}')`, 'is not a time zone']),
])('%s fails', (source, cause) => {
  expect(() => computes(source)).toThrow(cause);
});
