import { describe, expect, it } from 'vitest';
import { checkedFirst, upcoming } from './cron.ts';

function next(cron: string, timeZone: string, from: string, count: number): string[] {
  const timing = { cron, timeZone };
  const times = upcoming(timing, checkedFirst(timing, Date.parse(from)), count);
  return times.map((at) => new Date(at).toISOString().slice(5, 16));
}
const NEW_YORK = 'America/New_York';

describe('the occurrences of a cron expression', () => {
  it('are in its time zone', () => {
    expect(next('0 9 * * 1-5', 'Asia/Kolkata', '2027-01-01T03:30Z', 2)).toEqual(['01-04T03:30', '01-05T03:30']);
  });

  it('have a time that the clocks skip once, after the gap', () => {
    const expected = ['03-13T07:30', '03-14T07:30', '03-15T06:30'];
    expect(next('30 2 * * *', NEW_YORK, '2027-03-13T00:00Z', 3)).toEqual(expected);
    expect(next('30 2 * * *', NEW_YORK, '2027-03-14T07:10Z', 2)).toEqual(expected.slice(1));
  });

  it('have a time that the clocks repeat once, even when asked during the repeat', () => {
    expect(next('30 1 * * *', NEW_YORK, '2027-11-07T00:00Z', 2)).toEqual(['11-07T05:30', '11-08T06:30']);
    expect(next('30 1 * * *', NEW_YORK, '2027-11-07T06:10Z', 1)).toEqual(['11-08T06:30']);
    expect(next('15,45 1 * * *', NEW_YORK, '2027-11-07T05:20Z', 2)).toEqual(['11-07T05:45', '11-08T06:15']);
  });

  it('stay an hour apart across a change if they are hourly', () => {
    expect(next('30 * * * *', NEW_YORK, '2027-11-07T05:00Z', 3)).toEqual(['11-07T05:30', '11-07T06:30', '11-07T07:30']);
    expect(next('30 * * * *', NEW_YORK, '2027-03-14T06:00Z', 2)).toEqual(['03-14T06:30', '03-14T07:30']);
  });

  it.each([
    ['0 9', 'UTC', 'has five fields'],
    ['* * * * * *', 'UTC', 'has five fields'],
    ['', 'UTC', 'has five fields'],
    ['61 * * * *', 'UTC', 'expected range 0-59'],
    ['0 0 31 2 *', 'UTC', 'is not a cron expression'],
    ['0 9 * * *', 'Mars/Olympus', '"Mars/Olympus" is not a time zone'],
  ])('are refused for "%s" in %s', (cron, timeZone, message) => {
    expect(() => checkedFirst({ cron, timeZone }, 1e12)).toThrow(message);
  });
});
