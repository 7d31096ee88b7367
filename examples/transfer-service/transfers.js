import { readFile } from 'node:fs/promises';
import { createRuntime, openSqliteStore } from 'interlock';
import { tools } from './bank.js';

export const store = await openSqliteStore('data/runs.db');
export const runtime = createRuntime({ tools, store });

// Loading the graph also takes up the runs that the last process left unfinished.
export const transfer = await runtime.load(JSON.parse(await readFile('funds-transfer.json', 'utf8')));
