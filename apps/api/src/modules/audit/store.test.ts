import { temporaryDirectory } from '@interlock/test-support/files';
import { describe, expect, it } from 'vitest';
import { testServer } from '../../testing/server.ts';
import { testDatabase } from '../../testing/storage.ts';
import { AuditLog } from './store.ts';

const editor = { id: 'e', name: 'Editor', kind: 'person' } as const;
const approver = { id: 'a', name: 'Approver', kind: 'person' } as const;

async function openLog(dataDir = temporaryDirectory()) {
  const database = await testDatabase(dataDir);
  return { audit: new AuditLog(database), database };
}

describe('the audit log', () => {
  it('is paged and filtered over HTTP', async () => {
    const dataDir = temporaryDirectory();
    const { audit } = await openLog(dataDir);
    await audit.record({
      who: editor,
      action: 'version.published',
      graphId: 'g',
      version: 1,
      detail: { note: 'First' },
    });
    await audit.record({ who: approver, action: 'interrupt.answered', graphId: 'g', runId: 'r', detail: {} });
    await audit.record({ who: editor, action: 'person.added', detail: {} });

    const { api } = await testServer({ dataDir });
    const ids = async (query) => (await api.send(`GET /audit?${query}`)).body.items.map(({ id }) => id);
    expect((await api.send('GET /audit?limit=2')).body).toMatchObject({ items: [{ id: 3 }, { id: 2 }], next: '2' });
    expect((await api.send('GET /audit?limit=2&cursor=2')).body).toEqual({
      items: [
        {
          id: 1,
          at: expect.any(Number),
          who: editor,
          action: 'version.published',
          graphId: 'g',
          version: 1,
          detail: { note: 'First' },
        },
      ],
    });
    expect(await ids('graphId=g')).toEqual([2, 1]);
    expect(await ids('graphId=g&version=1')).toEqual([1]);
    expect(await ids('runId=r')).toEqual([2]);
    expect(await ids('who=e&action=person.added')).toEqual([3]);
    expect(await ids('graphId=&from=2020-01-01&to=')).toEqual([3, 2, 1]);
    expect(await ids('to=2020-01-01T00:00:00Z')).toEqual([]);
    expect(await ids(`from=${Date.now() + 1}`)).toEqual([]);
    expect((await api.send('GET /audit?from=yesterday')).body.detail).toMatch(/^from: Give a date/);
  });

  it('keeps no entry of a transaction that fails, and lets none be changed', async () => {
    const { audit, database } = await openLog();
    const deed = { who: editor, action: 'version.published', detail: {} };
    const failing = database.transaction().execute(async (transaction) => {
      await audit.record(deed, transaction);
      throw new Error('The rest failed');
    });
    await expect(failing).rejects.toThrow('The rest failed');
    expect((await audit.list({ limit: 10 })).items).toEqual([]);

    await audit.record(deed);
    await expect(database.updateTable('audit').set({ who_name: 'Other' }).execute()).rejects.toThrow('append-only');
    await expect(database.deleteFrom('audit').execute()).rejects.toThrow('append-only');
  });
});
