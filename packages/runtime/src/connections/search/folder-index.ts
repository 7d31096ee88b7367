import { readdir, readFile, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { LIMITS } from '@interlock/shared';
import Database from 'libsql';
import { type Passage, passagesOf } from './passages.ts';
import { matchOf } from './query.ts';

const FRESH_MS = 2000;

/** A file may be deleted between being listed and being read. */
function unlessGone(thrown: NodeJS.ErrnoException): undefined {
  if (thrown.code !== 'ENOENT') throw thrown;
}

/** A full-text index of a folder, kept in memory. Only files that have changed are read again. */
export class FolderIndex {
  readonly #folder: string;
  readonly #extensions: Set<string>;
  readonly #database = new Database(':memory:');
  /** For each file, its change time and size when it was read, and the range of its rows. */
  readonly #files = new Map<string, { stamp: string; first: number; last: number }>();
  #lastRow = 0;
  #refreshing?: Promise<void>;
  #freshUntil = 0;

  constructor(folder: string, extensions: string[]) {
    this.#folder = folder;
    this.#extensions = new Set(extensions.map((extension) => extension.replace(/^\.?/, '.').toLowerCase()));
    // Without the category M, a word of Hindi would be split at each vowel sign.
    this.#database.exec(`create virtual table passages using fts5(source, heading, text,
      tokenize = "porter unicode61 remove_diacritics 2 categories 'L* N* Co M*'")`);
  }

  get documents(): number {
    return this.#files.size;
  }

  async refresh(): Promise<void> {
    if (Date.now() < this.#freshUntil) return;
    this.#refreshing ??= this.#scan().finally(() => {
      this.#refreshing = undefined;
    });
    await this.#refreshing;
  }

  /** Returns the best passages first. A word counts double in a heading, and half in a file's name. */
  search(query: string, limit: number): (Passage & { source: string })[] {
    const match = matchOf(query);
    if (!match) return [];
    const sql = `select source, heading, text from passages where passages match ?
      order by bm25(passages, 0.5, 2, 1), source, rowid limit ?`;
    return this.#database.prepare(sql).all([match, limit]) as (Passage & { source: string })[];
  }

  close(): void {
    this.#database.close();
  }

  async #scan(): Promise<void> {
    const gone = new Set(this.#files.keys());
    for await (const source of this.#sources('')) {
      const path = join(this.#folder, source);
      const status = await stat(path).catch(unlessGone);
      if (!status) continue;
      if (status.size > LIMITS.bytes)
        throw new Error(`${source} is larger than ${LIMITS.bytes / 2 ** 20} MB. Split it up.`);
      gone.delete(source);
      const stamp = `${status.ctimeMs} ${status.size}`;
      if (this.#files.get(source)?.stamp === stamp) continue;
      this.#replace(source, stamp, new TextDecoder().decode(await readFile(path).catch(unlessGone)));
    }
    for (const source of gone) this.#remove(source);
    this.#freshUntil = Date.now() + FRESH_MS;
  }

  /** Symbolic links are not followed, so nothing outside the folder is ever read. */
  async *#sources(under: string): AsyncGenerator<string> {
    for (const entry of await readdir(join(this.#folder, under), { withFileTypes: true })) {
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      if (entry.isDirectory()) yield* this.#sources(`${under}${entry.name}/`);
      else if (entry.isFile() && this.#extensions.has(extname(entry.name).toLowerCase())) yield under + entry.name;
    }
  }

  #remove(source: string): void {
    const { first = 0, last = -1 } = this.#files.get(source) ?? {};
    this.#database.prepare('delete from passages where rowid between ? and ?').run([first, last]);
    this.#files.delete(source);
  }

  #replace(source: string, stamp: string, document: string): void {
    if (this.#files.has(source)) this.#remove(source);
    const first = this.#lastRow + 1;
    const insert = this.#database.prepare('insert into passages (rowid, source, heading, text) values (?, ?, ?, ?)');
    this.#database.transaction(() => {
      for (const { heading, text } of passagesOf(document.replaceAll('\0', ' '))) {
        insert.run([++this.#lastRow, source, heading, text]);
      }
    })();
    this.#files.set(source, { stamp, first, last: this.#lastRow });
  }
}
