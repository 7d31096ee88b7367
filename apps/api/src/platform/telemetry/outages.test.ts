import { pino } from 'pino';
import { expect, it, onTestFinished } from 'vitest';
import { OutageLog } from './outages.ts';

const SOON = { timeout: 40_000 };
const wrapped = (cause, what = 'Run 1 is held up') => new Error(`${what}: ${cause.message}`, { cause });
const away = Object.assign(wrapped(new Error('refused'), 'No database'), { code: 'DATABASE_UNAVAILABLE' });

function outageLog(ping) {
  const lines = [];
  const outages = new OutageLog(pino({}, { write: (line) => lines.push(JSON.parse(line)) }), ping);
  onTestFinished(() => outages.close());
  return { lines, logger: outages.logger };
}

it('logs each outage once, and its end once a ping has got through', async () => {
  let pings = 0;
  const { lines, logger } = outageLog(() => (++pings === 1 ? Promise.reject(away) : Promise.resolve()));
  for (const err of [wrapped(away), away, wrapped(away)]) logger.error({ err }, err.message);
  await expect.poll(() => lines.length, SOON).toBe(2);
  expect(pings).toBe(2);
  logger.error({ err: away }, 'A request failed');
  expect(lines).toMatchObject([{ msg: away.message }, { failures: 3 }, { msg: 'No database: refused' }]);
  expect(lines[0]).not.toHaveProperty('err');
});

it('logs any other error whole, with a message that has its cause once', () => {
  const { lines, logger } = outageLog(async () => undefined);
  for (const runId of [1, 2]) logger.error({ err: wrapped(new Error('disk full')), runId }, 'It failed');
  const err = { message: 'Run 1 is held up: disk full', stack: expect.any(String), cause: { message: 'disk full' } };
  expect(lines).toMatchObject([1, 2].map((runId) => ({ msg: 'It failed', runId, err })));
});
