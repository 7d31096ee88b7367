import { matchOf } from '@interlock/runtime';
import Database from 'libsql';
import { HELP_ARTICLES } from './help-articles.ts';

interface Passage {
  source: string;
  heading: string;
  text: string;
}

const MOST_PASSAGES = 3;

let search: Database.Statement | undefined;

/** The search index is built in memory from the bundled articles, so results are the same on either database. */
function prepareSearch(): Database.Statement {
  const index = new Database(':memory:');
  index.exec("create virtual table help using fts5 (source unindexed, heading, text, tokenize = 'porter unicode61')");
  const insert = index.prepare('insert into help values (?, ?, ?)');
  for (const [source, sections] of Object.entries(HELP_ARTICLES)) {
    for (const [heading, text] of Object.entries(sections)) insert.run([source, heading, text]);
  }
  return index.prepare(`select * from help where help match ? order by bm25(help, 0, 3, 1) limit ${MOST_PASSAGES}`);
}

/** Returns the best matches first. A word in a heading counts three times. */
export function searchHelp(query: string): Passage[] {
  const match = matchOf(query);
  if (match === '') return [];
  search ??= prepareSearch();
  return search.all([match]) as Passage[];
}
