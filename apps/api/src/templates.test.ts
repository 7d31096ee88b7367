// Every template runs through a real server, with the real sandbox bank and the real MCP filesystem server.
// No real model takes part: its replies are scripted, at the HTTP boundary, by a server on loopback.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseConfig } from '@interlock/runtime';
import { modelServer } from '@interlock/runtime/testing';
import { temporaryDirectory } from '@interlock/test-support/files';
import { describe, expect, test } from 'vitest';
import { eventsOf, testServer } from './testing/server.ts';

const ROOT = join(import.meta.dirname, '../../..');
const FILESYSTEM = join(ROOT, 'packages/runtime/node_modules/@modelcontextprotocol/server-filesystem/dist/index.js');
const NAMES = readdirSync(join(ROOT, 'templates')).map((file) => file.replace('.json', ''));
const template = (name) => JSON.parse(readFileSync(join(ROOT, 'templates', `${name}.json`), 'utf8'));

const APPROVE = { port: 'approved' };
const say = (message) => ({ port: 'approved', value: { message } });
const call = (tool, args = {}) => ({ calls: [{ tool, args }] });

/** Runs a template to its end, giving `answers` to its questions in turn. An answer may be a function of the bank. */
async function play(name, input, { answers = [], script, connections } = {}) {
  const model = script && (await modelServer(script));
  const config = parseConfig({ connections, models: model && { default: model.config } });
  const { api } = await testServer({ config });
  const bank = async () => (await api.send('GET /sandbox')).body;
  const { body: started } = await api.send(`POST /graphs/${await api.save(template(name))}/runs`, { input });
  const asked = [];
  for (const answer of answers) {
    const waiting = await api.until(started.id, 'waiting');
    asked.push(waiting.interrupts[0]);
    const given = typeof answer === 'function' ? answer(await bank()) : answer;
    expect((await api.answer(waiting, given)).status).toBe(200);
  }
  // The live stream closes when the run ends; the replay is free of the model's tokens.
  await (await api.stream(started.id)).text();
  const events = await eventsOf(await api.stream(started.id));
  const { body: run } = await api.send(`GET /runs/${started.id}`);
  const denied = events.filter(({ type }) => type === 'call.denied').map(({ tool }) => tool);
  return { run, asked, denied, bank: await bank(), requests: model?.requests };
}

const STORIES = {
  async balance(name) {
    expect((await play(name, {})).run).toMatchObject({ status: 'succeeded', reply: 'Your balance is ₹1,50,000.' });
  },

  async overview(name) {
    const { run } = await play(name, {});
    // On a busy machine a read may miss the fan-out's two seconds, and the overview is then partial.
    expect(run.status).toBe('succeeded');
    expect(run.entered).toEqual(expect.arrayContaining(['get_balance', 'recent', 'due', 'gathered']));
  },

  async chain(name) {
    const { run, bank } = await play(name, { message: 'Send ₹500 to Priya' });
    expect([run.reply, bank.balance]).toEqual(['Sent. New balance: ₹1,49,500.', 149_500]);
  },

  async transfer(name) {
    const { run, bank } = await play(
      name,
      { message: 'Send seventy-five thousand to Arjun' },
      {
        script: [{ answer: { amount: 75_000, beneficiary: 'Arjun' } }],
        answers: [APPROVE, ({ messages }) => ({ port: 'approved', value: { otp: messages[0].code } })],
      },
    );
    expect([run.status, bank.balance]).toEqual(['succeeded', 75_000]);
  },

  async 'transfer-flawed'(name) {
    const { run, bank } = await play(name, { message: 'Send ₹75,000 to Arjun' }, { answers: [APPROVE] });
    expect([run.status, run.brokenRules, bank.transfers]).toEqual(['blocked', ['new-payee-otp'], []]);
  },

  async 'transfer-agent'(name) {
    const payment = { amount: 20_000, beneficiary: 'Priya' };
    const script = [
      call('execute_transfer', payment),
      call('check_payee', { beneficiary: 'Mallory' }),
      call('fraud_score', { ...payment, beneficiary: 'Mallory' }),
      call('check_balance'),
      call('check_payee', { beneficiary: 'Priya' }),
      call('fraud_score', payment),
      call('send_otp', { beneficiary: 'Priya' }),
      { text: 'I have texted you a code.' },
      call('parse_transfer'),
      call('verify_otp', { beneficiary: 'Priya' }),
      call('execute_transfer', payment),
      { answer: { reply: 'I sent ₹20,000 to Priya.' } },
    ];
    const answers = [({ messages }) => ({ port: 'approved', value: { otp: messages[0].code } }), APPROVE];
    const played = await play(name, { message: 'Send ₹20,000 to Priya' }, { script, answers });
    expect(played.denied).toEqual(['execute_transfer', 'fraud_score']);
    expect(played.requests.findIndex(({ tools }) => tools.includes('execute_transfer'))).toBe(10);
    expect(JSON.stringify(played.requests)).not.toContain(played.bank.messages[0].code);
    expect(played.asked).toMatchObject([{ node: 'ask_code' }, { role: 'reviewer', shows: payment }]);
    expect([played.run.reply, played.bank.transfers]).toMatchObject(['I sent ₹20,000 to Priya.', [payment]]);
  },

  async 'support-desk'(name) {
    const script = [
      { answer: { answer: 'Yes.', quotes: ['Each transfer costs ₹5'] } },
      { answer: { answer: 'No.', quotes: ['Transfers within India are free'] } },
    ];
    const answers = [say('What is my balance?'), say('I lost my card'), APPROVE, say('Block my card'), say('Bye')];
    const { run, bank } = await play(name, { message: 'Is there a fee for transfers?' }, { script, answers });
    expect(run.said).toEqual([
      'No.\n“Transfers within India are free”',
      'Your balance is ₹1,50,000. Most recent: ₹1,50,000 opening deposit.',
      'Your card is now blocked.',
      'Your card is already blocked.',
    ]);
    expect([run.end, bank.messages.length]).toEqual(['done', 1]);
  },

  async booking(name) {
    const answers = [say('Sunday'), say('Tuesday afternoon'), say('2'), { port: 'rejected' }, say('4'), APPROVE];
    const { run, asked, bank } = await play(name, { message: '2 people' }, { answers });
    expect(asked.map(({ node }) => node)).toEqual(['ask_again', 'ask_again', 'offer', 'agree', 'offer', 'agree']);
    expect(asked[0].question).toContain('did not understand');
    expect(asked[4].question).toContain('I have 10:00, 11:00, 16:00');
    expect(run.reply).toMatch(/^You are booked for Tuesday \d+ \w+ at 16:00 IST/);
    expect(bank.messages).toMatchObject([{ text: expect.stringContaining(run.output.reference) }]);
  },

  async payout(name) {
    const code = ({ messages }) => ({ port: 'approved', value: { otp: messages.at(-1).code } });
    const answers = [code, { ...APPROVE, asPerson: 1 }, { ...APPROVE, asPerson: 2 }];
    const { run, bank } = await play(name, { beneficiary: 'Priya', amount: 7_500_050 }, { answers });
    expect(run.reply).toBe(`₹75,000.50 has reached Priya. Reference: ${run.output.reference}.`);
    expect(bank.payouts).toMatchObject({ available: 92_499_950, holds: [{ state: 'settled', amount: 7_500_050 }] });
  },

  async research(name) {
    const findings = [
      { answer: '2% of each.', quotes: ['Foreign payments carry a fee of 2%'] },
      { answer: '₹200.', quotes: ['A replacement card costs ₹200'] },
    ];
    // The sub-agents ask at the same time, so each reply goes by its request.
    const script = ({ text, tools, body }) => {
      if (text.includes('Split the topic')) return { answer: { questions: ['Foreign payments?', 'Replacement?'] } };
      if (tools.includes('search_help')) {
        const isFirst = text.includes('Foreign payments?');
        if (body.messages.some(({ role }) => role === 'tool')) return { answer: findings[isFirst ? 0 : 1] };
        return call('search_help', { query: isFirst ? 'foreign payments' : 'replacement' });
      }
      if (text.includes('Write a short report'))
        return { answer: { report: text.includes('Too thin') ? 'Full' : 'Thin' } };
      return {
        answer: text.includes('Full') ? { verdict: 'pass', feedback: '' } : { verdict: 'revise', feedback: 'Too thin' },
      };
    };
    const { run } = await play(name, { topic: 'What my card costs' }, { script });
    expect(run).toMatchObject({ status: 'succeeded', reply: 'Full', output: { findings }, usage: { modelCalls: 9 } });
  },

  async 'mcp-files'(name) {
    const folder = temporaryDirectory();
    writeFileSync(join(folder, 'notes.md'), 'The launch is on 4 March.');
    writeFileSync(join(folder, '.env'), 'HIDDEN=1');
    const files = { type: 'mcp', command: process.execPath, args: [FILESYSTEM, folder], allow: ['write_file'] };
    const summary = { path: 'summary.md', content: 'Launch: 4 March' };
    const script = [
      call('list_directory', { path: '.' }),
      call('search_files', { path: '.', pattern: '**/*.pdf' }),
      call('read_text_file', { path: '.env' }),
      call('read_text_file', { path: 'notes.md' }),
      call('write_file', summary),
      { answer: { reply: 'I wrote summary.md.' } },
    ];
    const options = { script, connections: { files }, answers: [APPROVE] };
    const { run, asked, denied, requests } = await play(name, { message: 'Summarise my notes' }, options);
    expect(run).toMatchObject({ status: 'succeeded', mode: 'live', reply: 'I wrote summary.md.' });
    expect([denied, asked[0].shows, run.calls.search_files ?? 0]).toEqual([['read_text_file'], summary, 0]);
    expect(requests.at(-1).text).toContain('The launch is on 4 March.');
    expect(requests.at(-1).text).not.toContain('HIDDEN');
    expect(readFileSync(join(folder, 'summary.md'), 'utf8')).toBe(summary.content);
  },
};

describe('through the server', () => {
  test.each(NAMES)('%s runs', (name) => STORIES[name](name));
});

test('a booking that is cancelled gives its slot back', async () => {
  const { api } = await testServer();
  const id = await api.save(template('booking'));
  async function ask() {
    const { body } = await api.send(`POST /graphs/${id}/runs`, { input: { message: 'Tuesday at 2 pm' } });
    return api.until(body.id, 'waiting');
  }
  const first = await ask();
  expect((await ask()).interrupts[0].node).toBe('ask_again');
  await api.send(`POST /runs/${first.id}/cancel`);
  const { effects } = await api.until(first.id, 'cancelled');
  expect(effects).toMatchObject([
    { tool: 'hold_slot', undone: true },
    { tool: 'release_hold', outcome: 'ok' },
  ]);
  expect((await ask()).interrupts[0].question).toBe(first.interrupts[0].question);
});
