import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  AT_A_TERMINAL,
  changedTransfer,
  interlock,
  jsonLines,
  ledgerIn,
  newDirectory,
  root,
  scratch,
  start,
  TRANSFER,
  write,
} from './testing/command.ts';

const FLAWED = 'templates/transfer-flawed.json';
const UNWIRED = 'fixtures/graphs/invalid/unwired-port.json';

test.each([[[]], [['chek']], [['export', TRANSFER, '--format', 'svg']], [['serve', '--port', '70000']]])(
  'the usage %j exits 2',
  async (args) => {
    expect(await interlock(...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(/Usage|error:/) });
  },
);

test('cover gives scenarios that test passes, with every edge taken', async () => {
  const { status, stdout } = await interlock('cover', TRANSFER, '--json');
  const cases = write(JSON.stringify(JSON.parse(stdout).scenarios), 'cases.json');
  const { ok, coverage } = JSON.parse((await interlock('test', TRANSFER, '--scenarios', cases, '--json')).stdout);
  expect([status, ok, coverage.covered]).toEqual([0, true, coverage.total]);
  expect((await interlock('cover', UNWIRED)).status).toBe(1);
});

test('diff exits 0 for graphs that behave the same, 1 for those that do not, and 2 for one with errors', async () => {
  const relabelled = changedTransfer((document) => Object.assign(document.nodes[0], { label: 'Begin' }));
  expect(await interlock('diff', TRANSFER, relabelled, '--json')).toMatchObject({
    status: 0,
    stdout: '{"same":true,"changes":[],"examples":[]}\n',
  });
  expect(await interlock('diff', TRANSFER, FLAWED)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /~ Changed the “approved” edge.*≠ .*blocked by the rule that “Verify the code” passed/s,
    ),
  });
  expect(await interlock('diff', TRANSFER, UNWIRED)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('has errors'),
  });
});

describe('check', () => {
  test('a sound graph exits 0, and a faulty one 1', async () => {
    expect(await interlock('check', TRANSFER)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(
        /^✓ .*transfer.json: 1 warning, \d rules proved, 1 rule enforced\n.*stale-read at node execute\n {2}proved {3}enough-funds\n {11}Before “Execute transfer”, require that the call’s amount is at most balance\.\n/,
      ),
    });
    expect(await interlock('check', UNWIRED)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/: 1 error.*\n {2}error .* unwired-port at node \w+, port \w+\n/),
    });
  });

  test('a run that stops after a payment is printed with its warning, and exits 0', async () => {
    expect(await interlock('check', 'fixtures/graphs/effects/stops-after-paying.json')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(
        /can stop at “Charge”.* stops-midway at node charge\n {11}input: {"amount":1}\n {11}paying: ok/,
      ),
    });
  });

  test('a broken rule exits 1, with the run that breaks it', async () => {
    expect(await interlock('check', '--allow-unknown', FLAWED)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^✗ .*1 rule broken\n.* {2}broken {3}new-payee-otp\n.*review: approved/s),
    });
  });

  test('--json has a line for every file, also past one that cannot be read', async () => {
    const windows = write(`\ufeff${readFileSync(join(root, TRANSFER), 'utf8').replaceAll('\n', '\r\n')}`);
    const files = [TRANSFER, 'missing.json', windows, write('{\n  "name": }'), write(' '.repeat(11 * 2 ** 20))];
    const { status, stdout, stderr } = await interlock('check', '--json', ...files);
    const reports = jsonLines(stdout);
    expect(reports).toMatchObject([
      { file: TRANSFER, ok: true, fingerprint: expect.any(String), diagnostics: [{ code: 'stale-read' }] },
      { file: 'missing.json', ok: false },
      { ok: true, fingerprint: reports[0].fingerprint },
      { ok: false, diagnostics: [{ code: 'invalid-document', message: expect.stringMatching(/line 2/i) }] },
      { ok: false, diagnostics: [{ message: expect.stringContaining('10 MB') }] },
    ]);
    expect([status, stderr]).toEqual([2, 'error: Cannot read missing.json: no such file or directory.\n']);
  });
});

describe('test', () => {
  test('--scenarios takes exported CSV or a JSON list, and says where a file is wrong', async () => {
    const withScenarios = (text, name) => interlock('test', TRANSFER, '--json', '--scenarios', write(text, name));
    const { stdout } = await interlock('export', TRANSFER, '--format', 'csv');
    expect(await withScenarios(stdout, 'all.csv')).toEqual(await interlock('test', TRANSFER, '--json'));
    const list = await withScenarios(
      '[{"name": "A", "input": {"message": "Hi"}, "expect": {"end": "declined"}}]',
      'a.json',
    );
    expect([list.status, ...jsonLines(list.stdout)]).toMatchObject([1, { scenarios: [{ name: 'A', passed: false }] }]);
    expect(await withScenarios('name,input.message,Remarks\nA,Hi,Seen', 'a.csv')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('Left out the column "Remarks"'),
    });
    expect(await withScenarios('name,replies.parse.amount\nA,75.000', 'a.csv')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Row 2, column B (replies.parse.amount)'),
    });
  });

  test('--json gives each result and the coverage', async () => {
    const { status, stdout } = await interlock('test', '--json', 'templates/chain.json');
    const passed = { passed: true, failures: [] };
    expect([status, ...jsonLines(stdout)]).toMatchObject([
      0,
      { ok: true, coverage: { covered: 7, total: 9 }, scenarios: [passed, passed, { result: { end: 'later' } }] },
    ]);
  });

  test('a failure says what differed, and a name cannot steer the terminal', async () => {
    const file = changedTransfer(({ scenarios }) => {
      Object.assign(scenarios[0], { name: '\x1b[2JWrong', expect: { status: 'refused' } });
    });
    const { status, stdout } = await interlock('test', file, UNWIRED);
    expect(status).toBe(1);
    expect(stdout).toMatch(/12 of 13 scenarios passed.*\n {2}✗ \\x1b\[2JWrong\n.*“Refused”.*“Succeeded”/);
    expect(stdout).toContain('unwired-port');
  });
});

test('export is canonical, draws Mermaid, and refuses what is no graph', async () => {
  const { stdout } = await interlock('export', TRANSFER, '--format', 'json');
  expect(await interlock('export', write(stdout))).toMatchObject({ status: 0, stdout });
  expect((await interlock('export', UNWIRED, '--format', 'mermaid')).stdout).toContain('flowchart');
  expect(await interlock('export', write('[]'))).toMatchObject({ status: 1, stdout: '' });
});

describe('run', () => {
  const sending = (message, data, file = TRANSFER) => [
    'run',
    file,
    '--data',
    data,
    '--input',
    JSON.stringify({ message }),
  ];

  test('keeps every digit of a large id in its input', async () => {
    const nodes = [
      { id: 'start', kind: 'start' },
      { id: 'done', kind: 'end', outcome: 'succeeded', reply: '{{ id }}' },
    ];
    const edges = [{ from: 'start', port: 'next', to: 'done' }];
    const graph = { interlock: 1, name: 'Echo', state: { id: { type: 'string' } }, inputs: ['id'], nodes, edges };
    const input = ['--input', '{"id": 7290143856102938471}'];
    const { stdout } = await interlock('run', write(JSON.stringify(graph)), '--data', newDirectory(), ...input);
    expect(stdout).toContain('succeeded: 7290143856102938471');
  });

  test('pays from the sandbox, and says so', async () => {
    const data = newDirectory();
    const { status, stdout, stderr } = await interlock(...sending('Send ₹5,000 to priya', data));
    expect([status, stdout]).toEqual([
      0,
      '✓ succeeded: ₹5,000 sent to Priya. Reference: TXN-0001.\n  reference: TXN-0001\n',
    ]);
    expect(stderr).toMatch(/^Funds transfer · Sandbox.*Sandbox inbox: Transfer sent/s);
    expect(await ledgerIn(data)).toMatchObject({ balance: 145_000 });
  });

  test('with --config, reaches an MCP server beside the configuration, and says Live', async () => {
    const server = join(root, 'packages/runtime/node_modules/@modelcontextprotocol/server-filesystem/dist/index.js');
    const config = write(
      JSON.stringify({ connections: { files: { type: 'mcp', command: process.execPath, args: [server, '.'] } } }),
    );
    const graph = {
      interlock: 1,
      name: 'Folders',
      state: { folders: { type: 'string' } },
      tools: { list_allowed_directories: { effect: 'read', connection: 'files', timeoutMs: 100_000 } },
      nodes: [
        { id: 'start', kind: 'start' },
        { id: 'list', kind: 'tool', tool: 'list_allowed_directories', save: { folders: 'result.content' } },
        { id: 'done', kind: 'end', outcome: 'succeeded' },
      ],
      edges: [
        { from: 'start', port: 'next', to: 'list' },
        { from: 'list', port: 'ok', to: 'done' },
      ],
    };
    const { status, stdout, stderr } = await interlock(
      'run',
      write(JSON.stringify(graph)),
      '--config',
      config,
      '--json',
    );
    expect([status, ...jsonLines(stdout)]).toMatchObject([
      0,
      { mode: 'live', state: { folders: expect.stringContaining(scratch) } },
    ]);
    expect(stderr).toMatch(/^Folders · Live/);
  });

  test.each([['run', TRANSFER], ['serve']])('%s stops at a configuration that cannot be used', async (...command) => {
    const { status, stderr } = await interlock(...command, '--config', write('{"conections": {}}'));
    expect([status, stderr]).toEqual([2, expect.stringContaining('Did you mean "connections"?')]);
  });

  test('stops waiting with no terminal', async () => {
    const { status, stdout } = await interlock(...sending('Send ₹75,000 to Priya', newDirectory()), '--json');
    expect([status, ...jsonLines(stdout)]).toMatchObject([
      1,
      { status: 'waiting', mode: 'sandbox', interrupts: [{ question: 'Approve ₹75,000 to Priya?' }] },
    ]);
  });

  test('asks for the approval, then for the code from the inbox, which it does not echo', async () => {
    const data = newDirectory();
    const { shows, reply, ended } = start(sending('Send ₹75,000 to Arjun', data), AT_A_TERMINAL);
    await reply(/\[1\] approve/, '\rmaybe\ry\r');
    const [, code] = await shows(/Sandbox inbox: (\d{6})/);
    await reply(/\[1\] answer/, '1\r');
    await reply(/otp \(not shown\)/, `${code}\r`);
    const { status, stdout, stderr } = await ended;
    expect([status, (stdout + stderr).split(code).length - 1]).toEqual([0, 1]);
    expect(await ledgerIn(data)).toMatchObject({ transfers: [{ amount: 75_000, beneficiary: 'Arjun' }] });
  });

  test.each([
    ['n\rToo much\r', /✗ refused.*\n.*Too much/],
    ['\x03', /✗ cancelled/],
    ['\x04', /waiting at review/],
  ])('the keys %j move no money', async (keys, outcome) => {
    const data = newDirectory();
    const { child, reply, ended } = start(sending('Send ₹75,000 to Priya', data), AT_A_TERMINAL);
    await reply(/\[1\] approve/, keys);
    child.stdin.end();
    expect(await ended).toMatchObject({ status: 1, stdout: expect.stringMatching(outcome) });
    expect(await ledgerIn(data)).toMatchObject({ transfers: [] });
  });

  test('an editable amount that is refused is asked for again, and an empty line then keeps nothing', async () => {
    const data = newDirectory();
    const file = changedTransfer((graph) => {
      Object.assign(
        graph.nodes.find(({ id }) => id === 'review'),
        { shows: ['beneficiary', 'risk'], edits: ['amount'] },
      );
      delete graph.rules;
    });
    const { reply, ended } = start(sending('Send ₹75,000 to Priya', data, file), AT_A_TERMINAL);
    await reply(/\[1\] approve/, 'y\r');
    await reply(/amount \(Enter keeps 75000\)/, '25k\r');
    await reply(/Enter a number\./, '\r25,000\r');
    expect((await ended).status).toBe(0);
    expect(await ledgerIn(data)).toMatchObject({ transfers: [{ amount: 25_000 }] });
  });

  test('a question that expires stops asking', async () => {
    const file = changedTransfer(({ nodes }) =>
      Object.assign(
        nodes.find(({ id }) => id === 'review'),
        { timeoutMs: 300 },
      ),
    );
    const { stdout } = await start([...sending('Send 75k to Priya', newDirectory(), file), '--json'], AT_A_TERMINAL)
      .ended;
    expect(JSON.parse(stdout).path).toContain('review.expired');
  });

  test.each([
    [() => [TRANSFER, '--input', '{message'], '--input is not JSON'],
    [() => [TRANSFER], 'message'],
    [() => [changedTransfer(({ tools }) => Object.assign(tools.notify, { connection: 'sms' }))], 'no connection "sms"'],
  ])('what it cannot start exits 2: %#', async (args, cause) => {
    expect(await interlock('run', ...args(), '--data', newDirectory())).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});

test('serve prints its URL, shares the sandbox with run, names a busy port and stops on a signal', async () => {
  const data = newDirectory();
  const server = start(['serve', '--port', '0', '--data', data]);
  const [url, port] = await server.shows(/http:\/\/127\.0\.0\.1:(\d+)/);
  await interlock('run', TRANSFER, '--data', data, '--input', '{"message": "Pay Rahul 500"}');
  expect(await (await fetch(`${url}/api/sandbox`)).json()).toMatchObject({ balance: 149_500 });
  expect(await interlock('serve', '--port', port, '--data', newDirectory())).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Port ${port} is in use`),
  });
  server.child.kill();
  expect(await server.ended).toMatchObject({ status: 0 });
});
