import { lockedTransaction } from '@interlock/runtime/locks';
import type { Actor, Review, SignOff } from '@interlock/shared';
import { actorText, type Database } from '../../platform/db/schema.ts';
import type { AuditLog } from '../audit/store.ts';
import { requireLatestRevision } from './latest-revision.ts';

/** Identifies a revision for review. A revision with errors has no review hash. */
interface ReviewedRevision {
  graphId: string;
  revision: number;
  reviewHash?: string;
}

interface NewSignOff extends Required<ReviewedRevision> {
  who: Actor;
  name: string;
  fingerprint: string;
  note: string;
  /** If given, the sign-off is refused unless this is still the latest revision. */
  latest?: number;
}

const lastOfEach = <Item>(items: Item[], idOf: (item: Item) => string): Item[] => [
  ...new Map(items.map((item) => [idOf(item), item])).values(),
];

/** Stores sign-offs, and finds the authors of a revision. */
export class ReviewStore {
  readonly #database: Database;
  readonly #audit: AuditLog;

  constructor(database: Database, audit: AuditLog) {
    this.#database = database;
    this.#audit = audit;
  }

  async signOff(signOff: NewSignOff): Promise<void> {
    const { graphId, revision, reviewHash, who, name, fingerprint, note } = signOff;
    const byAuthor = isAuthor(who, (await this.of(signOff)).authors);
    await lockedTransaction(this.#database, `graph ${graphId}`, async (transaction) => {
      await requireLatestRevision(transaction, graphId, signOff.latest);
      const { position } = await transaction
        .insertInto('sign_offs')
        .values({
          graph_id: graphId,
          revision,
          fingerprint,
          substance: reviewHash,
          at: Date.now(),
          who: actorText(who),
          note,
        })
        .returning('position')
        .executeTakeFirstOrThrow();
      const detail = { signOff: position, name, revision, fingerprint, note, byAuthor };
      await this.#audit.record({ who, action: 'revision.signed_off', graphId, detail }, transaction);
    });
  }

  async of(reviewed: ReviewedRevision): Promise<Review> {
    const since = await this.#baseOf(reviewed);
    const authors = await this.#authors(reviewed, since);
    const { graphId, revision, reviewHash = '' } = reviewed;
    const rows = await this.#database
      .selectFrom('sign_offs')
      .selectAll()
      .where('graph_id', '=', graphId)
      .where((row) => row.or([row('substance', '=', reviewHash), row.between('revision', since + 1, revision)]))
      .orderBy('position')
      .execute();
    const signed = (holds: boolean): SignOff[] => {
      const all = rows
        .filter((row) => holds === (row.substance === reviewHash))
        .map(({ position: id, graph_id, substance: _, ...row }) => {
          const who: Actor = JSON.parse(row.who);
          return { id, ...row, who, byAuthor: isAuthor(who, authors) };
        });
      return lastOfEach(all, ({ who }) => who.id).sort((a, b) => a.id - b.id);
    };
    const signOffs = signed(true);
    const lapsed = signed(false).filter(({ who }) => !signOffs.some((holding) => holding.who.id === who.id));
    return { authors, signOffs, lapsed };
  }

  /** Returns the last published revision with another review hash, or 0. A review covers the revisions since then. */
  async #baseOf({ graphId, revision, reviewHash = '' }: ReviewedRevision): Promise<number> {
    const { base } = await this.#database
      .selectFrom('versions')
      .select(({ fn }) => fn.max<number | null>('revision').as('base'))
      .where('graph_id', '=', graphId)
      .where('revision', '<', revision)
      .where('substance', '!=', reviewHash)
      .executeTakeFirstOrThrow();
    return base ?? 0;
  }

  async #authors({ graphId, revision }: ReviewedRevision, since: number): Promise<Actor[]> {
    const rows = await this.#database
      .selectFrom('revisions')
      .select('who')
      .where('graph_id', '=', graphId)
      .where((row) => row.between('revision', since + 1, revision))
      .where('cosmetic', '=', 0)
      .groupBy('who')
      .orderBy(({ fn }) => fn.min('revision'))
      .execute();
    return lastOfEach(
      rows.map(({ who }): Actor => JSON.parse(who)),
      ({ id }) => id,
    );
  }
}

/** A server without accounts has only one user, who is the author of everything. */
const isAuthor = (who: Actor, authors: Actor[]): boolean =>
  who.kind === 'local' || authors.some(({ id }) => id === who.id);
