import { eventually, SHOP } from '@interlock/test-support/callers';
import { fixture, template, temporaryDirectory } from '@interlock/test-support/files';
import { pino } from 'pino';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createServices, openStores, runtimeOn } from '../../main.ts';
import { LOCAL_CALLER } from '../../platform/access/caller.ts';
import { Disposables } from '../../platform/disposables.ts';
import { testServer } from '../../testing/server.ts';
import { locationOf, testDatabase } from '../../testing/storage.ts';

async function chatWith(document, options = {}) {
  const dataDir = temporaryDirectory();
  const chat = { ...(await testServer({ dataDir })), sent: 0 };
  const graphId = await chat.api.save(document);
  return Object.assign(chat, {
    graphId,
    async send(message, name = 'a/b +1') {
      const path = `/graphs/${graphId}/conversations/${encodeURIComponent(name)}/messages?waitMs=${options.waitMs ?? 50_000}`;
      const body = { id: `m${++chat.sent}`, ...(typeof message === 'string' ? { text: message } : message) };
      return (await chat.api.send(`POST ${path}`, body)).body;
    },
    runs: async () => (await chat.api.send('GET /runs')).body.items,
    /** `meanwhile` gets the database, to put it as a crash would have left it. */
    async restart(meanwhile, more = {}) {
      await chat.server.close();
      await meanwhile?.(await testDatabase(dataDir));
      Object.assign(chat, await testServer({ dataDir, ...more }));
    },
  });
}

const choice = ({ question }, port) => ({ choice: question.choices.find((one) => one.port === port).id });

describe('a conversation', () => {
  it('has one run until that ends, across a restart, and each reply is what was said since', async () => {
    const chat = await chatWith(SHOP);
    const first = await chat.send('one');
    expect(first).toMatchObject({ said: ['Heard one.', 'What else?'], question: { takesText: true } });
    expect((await chat.send('other', 'someone else')).run.id).not.toBe(first.run.id);
    await chat.restart();
    const second = await chat.send('  two\r\n');
    expect(second).toMatchObject({ said: ['Heard two.', 'What else?'], run: { id: first.run.id } });
    expect((await chat.send(choice(second, 'rejected'))).run.status).toBe('refused');
    expect((await chat.send('three')).run.id).not.toBe(first.run.id);
  });

  it('applies a message once, however often and whenever it is delivered', async () => {
    const chat = await chatWith(SHOP);
    const twice = (message) => Promise.all([chat.send(message), chat.send(message)]);
    const replies = [...(await twice({ id: 'a', text: 'one' })), ...(await twice({ id: 'b', text: 'two' }))];
    await chat.restart();
    replies.push(await chat.send({ id: 'a', text: 'one' }));
    expect(replies.map(({ said }) => said[0])).toEqual(
      ['one', 'one', 'two', 'two', 'one'].map((word) => `Heard ${word}.`),
    );
    expect((await chat.api.until(replies[0].run.id, 'waiting')).said).toEqual(['Heard one.', 'Heard two.']);
  });

  it('makes one run of simultaneous messages, and loses none', async () => {
    const chat = await chatWith(SHOP);
    const words = [...'abcdefgh'];
    const replies = await Promise.all(words.map((word) => chat.send(word)));
    expect(replies.map(({ said }) => said[0])).toEqual(words.map((word) => `Heard ${word}.`));
    expect(await chat.runs()).toHaveLength(1);
  });

  it('needs only its tables for that, where two services that share no queue get the same messages', async () => {
    const disposables = new Disposables();
    onTestFinished(() => disposables.close());
    const stores = await openStores(await locationOf(temporaryDirectory()), disposables);
    const runtime = disposables.add(runtimeOn(stores, {}));
    const servers = [1, 2].map(() => createServices(stores, runtime, pino({ level: 'silent' })));
    const { id: graphId } = await servers[0].graphs.create(SHOP, LOCAL_CALLER);
    const send = ({ chat }, id) =>
      chat.receive({
        address: { graphId, callerId: LOCAL_CALLER.id, name: 'one' },
        caller: LOCAL_CALLER,
        message: { id, text: id },
        arrivedAt: Date.now(),
        until: Date.now() + 50_000,
      });
    await Promise.all([send(servers[0], 'a'), send(servers[1], 'b')]);
    for (const id of 'cde') await Promise.all(servers.map((server) => send(server, id)));
    const [{ id }, ...others] = (await runtime.list({ limit: 10 })).items;
    expect(others).toEqual([]);
    const run = await servers[0].runs.untilIdle(await runtime.get(id), 50_000);
    expect(run.status).toBe('waiting');
    expect(run.said.toSorted()).toEqual([...'abcde'].map((word) => `Heard ${word}.`));
  });

  it('does not apply again a message whose reply a crash cut off', async () => {
    const chat = await chatWith(SHOP);
    const crash = (conversation) => async (database) => {
      await database.updateTable('chat_messages').set({ outcome: null }).execute();
      await database.updateTable('conversations').set(conversation).execute();
    };
    const { run } = await chat.send({ id: 'a', text: 'one' });
    await chat.restart(crash({ runs: 0, run_id: null, told: 0 }));
    await chat.send({ id: 'b', text: 'two' });
    await chat.restart(crash({ told: 0 }));
    await chat.send({ id: 'b', text: 'two' });
    await chat.send({ id: 'a', text: 'one' });
    expect((await chat.api.until(run.id, 'waiting')).said).toEqual(['Heard one.', 'Heard two.']);
    expect(await chat.runs()).toHaveLength(1);
  });

  it('takes a confirmation only as the choice that was shown with it', async () => {
    const chat = await chatWith(SHOP);
    const asked = await chat.send('buy');
    expect(asked.question).toMatchObject({ text: 'Buy it?', shows: { price: 40 }, takesText: false });
    expect(await chat.send('yes')).toMatchObject({
      refusal: expect.stringContaining('pick'),
      question: asked.question,
    });
    await chat.send(choice(asked, 'rejected'));

    const again = await chat.send('buy');
    expect(await chat.send(choice(asked, 'approved'))).toMatchObject({ refusal: expect.stringContaining('no longer') });
    expect(await chat.send(choice(again, 'approved'))).toMatchObject({ said: [], waitingFor: 'reviewer' });
  });

  it("neither shows nor answers a role's approval, and tells afterwards what came of it", async () => {
    const chat = await chatWith(SHOP);
    const yes = choice(await chat.send('buy'), 'approved');
    const replies = [await chat.send(yes), await chat.send('approved'), await chat.send(yes)];
    expect(replies.map(({ question, refusal }) => [question, typeof refusal])).toEqual([
      [undefined, 'undefined'],
      [undefined, 'string'],
      [undefined, 'string'],
    ]);
    expect(JSON.stringify(replies)).not.toContain('good for it');
    const run = await chat.api.until(replies[0].run.id, 'waiting');
    expect((await chat.api.send(`GET /runs/${run.id}/conversation`)).body).toEqual({
      graphId: chat.graphId,
      conversation: 'a/b +1',
    });
    await chat.api.answer(run);
    expect((await chat.send('next')).said).toEqual(['Bought.', 'Heard next.', 'What else?']);
  });

  it('does not let text answer a question that authorizes a tool', async () => {
    const document = fixture('transfer');
    document.nodes.find(({ id }) => id === 'ask_code').authorizes = ['execute_transfer'];
    const chat = await chatWith(document);
    const asked = await chat.send('Send ₹500 to Zubin');
    expect(asked.question).toMatchObject({ takesText: false, choices: [{ fields: { required: ['otp'] } }, {}] });
    expect((await chat.send('123456')).refusal).toContain('pick');
    expect((await chat.send(choice(asked, 'approved'))).refusal).toContain('does not fit');
  });

  it('takes a one-time code, but not a message that came before it was asked for', async () => {
    const chat = await chatWith(fixture('transfer'));
    const before = Date.now() - 1;
    await chat.send('Send ₹500 to Zubin');
    vi.useFakeTimers({ toFake: ['Date'], now: before });
    const early = await chat.send('000000').finally(() => vi.useRealTimers());
    expect(early.refusal).toContain('before my question');
    const { said, run } = await chat.send((await chat.api.send('GET /sandbox')).body.messages.at(-1).code);
    const { reply, path } = await chat.api.until(run.id, 'succeeded');
    expect([said, path.filter((exit) => exit.startsWith('ask_code'))]).toEqual([[reply], ['ask_code.approved']]);
  });

  it('replies in time while a run is slow, and tells the rest once when asked', async () => {
    const chat = await chatWith(fixture('transfer'), { waitMs: 0 });
    await chat.api.send('PUT /sandbox/faults', { parse_transfer: 'slow' });
    const { said, run } = await chat.send('Send ₹500 to Priya');
    expect([said, run.status]).toEqual([[], 'running']);
    const { reply } = await chat.api.until(run.id, 'succeeded');
    expect([(await chat.send({})).said, (await chat.send({})).said]).toEqual([[reply], []]);
  });

  it('books an appointment with the template', async () => {
    const chat = await chatWith(template('booking'));
    const held = await chat.send(choice(await chat.send('Monday'), 'earliest'));
    expect((await chat.send(choice(held, 'approved'))).run.status).toBe('succeeded');
  });

  it('is forgotten after its run, where runs are not kept', async () => {
    const chat = await chatWith(SHOP);
    const [ended, open] = [await chat.send('one', 'ended'), await chat.send('one', 'open')];
    await chat.send(choice(ended, 'rejected'), 'ended');
    const status = async (path) => (await chat.api.send(`GET /runs/${path}`)).status;
    await chat.restart(undefined, { retainDays: 1e-9 });
    await eventually(async () => expect(await status(ended.run.id)).toBe(404));
    await chat.restart(undefined, { retainDays: 1e-9 });
    await eventually(async () => expect(await status(`${ended.run.id}/conversation`)).toBe(404));
    expect(await status(`${open.run.id}/conversation`)).toBe(200);
  });

  it.each([{ id: '' }, { text: ' ' }, { text: 'a', choice: 'b' }, { txt: 'a' }])('refuses %j', async (message) => {
    const chat = await chatWith(SHOP);
    expect((await chat.send(message)).status).toBe(422);
  });
});
