import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryDirectory } from '@interlock/test-support/files';
import { describe, expect, it } from 'vitest';
import { testServer } from '../../testing/server.ts';

describe('a problem', () => {
  it('names an unknown route, or the methods that a route takes', async () => {
    const { api } = await testServer();
    expect((await api.send('GET /graph')).body).toEqual({
      type: 'about:blank',
      title: 'Not Found',
      status: 404,
      detail: expect.stringContaining('/api/graph'),
    });
    const { status, headers } = await api.send('PATCH /graphs/x');
    expect([status, headers.get('Allow')]).toEqual([405, 'GET, PUT, DELETE']);
  });

  it('gives the line and column of bad JSON', async () => {
    const { api } = await testServer();
    const { body } = await api.send('POST /graphs', '{\r\n  "document": {,}\r\n}');
    expect(body).toMatchObject({ status: 400, detail: expect.stringMatching(/line 2, column 16/i) });
    expect((await api.send('POST /check', '['.repeat(100_000))).body.detail).toMatch(/levels/);
  });
});

describe('the editor', () => {
  it('is served with a fallback to its page, cached by what may change, and never framed', async () => {
    const webDir = temporaryDirectory();
    mkdirSync(join(webDir, 'assets'));
    writeFileSync(join(webDir, 'index.html'), '<title>Editor</title>');
    writeFileSync(join(webDir, 'assets', 'app-1a2b.js'), 'export {}');
    const { api } = await testServer({ webDir });
    const get = async (path) => {
      const response = await fetch(api.url + path);
      return [response.status, response.headers.get('Cache-Control'), await response.text()];
    };

    for (const path of ['/', '/graphs/7']) expect(await get(path)).toEqual([200, 'no-cache', '<title>Editor</title>']);
    expect(await get('/assets/app-1a2b.js')).toEqual([200, expect.stringContaining('immutable'), 'export {}']);
    for (const path of ['/assets/old.js', '/favicon.ico', '/api/nothing', '/api'])
      expect((await get(path))[0]).toBe(404);
    expect((await get('/api/health'))[1]).toBe('no-store');
    const { headers } = await fetch(api.url);
    expect(headers.get('Content-Security-Policy')).toMatch(/style-src 'self' 'unsafe-inline'.*frame-ancestors 'none'/);
  });
});
