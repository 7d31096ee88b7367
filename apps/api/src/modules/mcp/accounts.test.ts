import { parseConfig } from '@interlock/runtime';
import { receiver, SHOP } from '@interlock/test-support/callers';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { testTeam } from '../../testing/accounts.ts';

async function mcpFor({ url, credentials }) {
  const client = new Client({ name: 'test', version: '1' });
  const transport = new StreamableHTTPClientTransport(new URL(`${url}/api/mcp`), {
    requestInit: { headers: credentials },
  });
  await client.connect(transport);
  onTestFinished(() => client.close());
  return client;
}

describe('with accounts, MCP and chat', () => {
  it("need the role run, record who started a run and who answered, and keep a service from another's runs", async () => {
    const team = await testTeam();
    const [shop, other] = [await team.service('shop', ['run']), await team.service('other', ['run'])];
    const messages = `POST /graphs/${await team.admin.save(SHOP)}/conversations/one/messages`;
    const viewer = await team.service('viewer', ['view']);
    await expect(mcpFor(team.nobody)).rejects.toThrow();
    expect([(await viewer.send('POST /mcp')).status, (await viewer.send(messages)).status]).toEqual([403, 403]);

    const client = await mcpFor(shop);
    const [{ name }] = (await client.listTools()).tools;
    const { runId, questions } = (await client.callTool({ name, arguments: { message: 'one' } })).structuredContent;
    const reply = { name: 'reply_to_run', arguments: { runId, questionId: questions[0].id, text: 'two' } };
    const stranger = await mcpFor(other);
    for (const call of [
      reply,
      { name: 'get_run', arguments: { runId } },
      { name: 'cancel_run', arguments: { runId } },
    ]) {
      expect((await stranger.callTool(call)).content[0].text).toContain('Someone else started this run');
    }
    await client.callTool(reply);

    const chatRun = (await shop.send(messages, { id: '1', text: 'one' })).body.run.id;
    await shop.send(messages, { id: '2', text: 'two' });
    expect((await other.send(messages, { id: '1', text: 'one' })).body.run.id).not.toBe(chatRun);
    expect((await other.send(`GET /runs/${chatRun}/conversation`)).status).toBe(404);
    for (const id of [runId, chatRun]) {
      const by = { id: shop.id };
      expect((await shop.send(`GET /runs/${id}`)).body).toMatchObject({ startedBy: by, answered: [{ by }] });
      expect((await team.admin.send(`GET /audit?runId=${id}`)).body.items).toMatchObject([
        { action: 'interrupt.answered' },
      ]);
    }
  });

  it('neither offer nor run a draft that would reach a real connection', async () => {
    const bank = await receiver();
    const team = await testTeam({
      config: parseConfig({ connections: { bank: { type: 'http', baseUrl: bank.url } } }),
    });
    const shop = await team.service('shop', ['run']);
    const id = await team.admin.save();
    const client = await mcpFor(shop);
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['get_run', 'cancel_run', 'reply_to_run']);

    const text = 'Send ₹500 to Priya';
    const name = `funds_transfer_${id.replaceAll('-', '').slice(0, 12)}`;
    expect((await client.callTool({ name, arguments: { message: text } })).content[0].text).toContain('not published');
    expect((await shop.send(`POST /graphs/${id}/conversations/one/messages`, { id: '1', text })).status).toBe(409);
    expect(bank.posted).toEqual([]);
  });
});
