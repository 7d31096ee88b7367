import { randomUUID } from 'node:crypto';
import { lockedTransaction } from '@interlock/runtime/locks';
import type { Database, Tables } from '../../platform/db/schema.ts';
import type { Refusal } from './questions.ts';

/** Identifies a conversation. The caller is part of the key, so one channel cannot write in another's conversation. */
export interface ConversationKey {
  graphId: string;
  callerId: string;
  name: string;
}

/** What a message does: it starts the conversation's run number `run`, or answers a question of that run. */
export interface Target {
  run: number;
  interruptId?: string;
}

/** The events of a run with `after < seq <= upTo`. */
export interface EventRange {
  runId: string;
  after: number;
  upTo: number;
}

/** A reply is stored as ranges of events instead of text, so that deleting a run also deletes what was said. */
export interface StoredReply {
  passages: EventRange[];
  refusal?: Refusal;
  /** The id of an earlier run that ended `unknown`, which the user is reminded of. */
  reminder?: string;
}

export type Conversation = Tables['conversations'];

export class ChatStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Finds the conversation, or creates it. */
  open({ graphId, callerId, name }: ConversationKey): Promise<Conversation> {
    const seen_at = Date.now();
    return this.#database
      .insertInto('conversations')
      .values({ id: randomUUID(), graph_id: graphId, caller_id: callerId, name, runs: 0, told: 0, seen_at })
      .onConflict((conflict) => conflict.columns(['graph_id', 'caller_id', 'name']).doUpdateSet({ seen_at }))
      .returningAll()
      .executeTakeFirstOrThrow();
  }

  ofRun(runId: string, callerId: string): Promise<Conversation | undefined> {
    const conversations = this.#database.selectFrom('conversations').selectAll();
    return conversations.where('run_id', '=', runId).where('caller_id', '=', callerId).executeTakeFirst();
  }

  /** Makes `runId` the conversation's run number `runs`, unless it already has that run or a later one. */
  async setRun({ id }: Conversation, runs: number, runId: string): Promise<Conversation> {
    const update = this.#database.updateTable('conversations').set({ runs, run_id: runId, told: 0 });
    await update.where('id', '=', id).where('runs', '<', runs).execute();
    return this.#database.selectFrom('conversations').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  }

  async message(
    { id }: Conversation,
    messageId: string,
    within = this.#database,
  ): Promise<{ target?: Target; reply?: StoredReply }> {
    const messages = within.selectFrom('chat_messages').select(['aim', 'outcome']);
    const row = await messages.where('conversation_id', '=', id).where('id', '=', messageId).executeTakeFirst();
    return {
      target: row?.aim ? JSON.parse(row.aim) : undefined,
      reply: row?.outcome ? JSON.parse(row.outcome) : undefined,
    };
  }

  /**
   * Stores a message's target before it is applied, so that a repeat cannot answer a later question. Returns the target
   * that counts: one that another server stored first wins, unless it equals `replaced`.
   */
  async setTarget(conversation: Conversation, messageId: string, target: Target, replaced?: Target): Promise<Target> {
    const text = JSON.stringify(target);
    await this.#database
      .insertInto('chat_messages')
      .values({ conversation_id: conversation.id, id: messageId, aim: text })
      .onConflict((conflict) =>
        conflict
          .columns(['conversation_id', 'id'])
          .doUpdateSet({ aim: text })
          .where('chat_messages.aim', '=', JSON.stringify(replaced ?? target)),
      )
      .execute();
    return (await this.message(conversation, messageId)).target ?? target;
  }

  /**
   * Stores and returns a message's reply, without the events that another server has delivered meanwhile. If the
   * message already has a reply, that one is returned.
   */
  saveReply(conversation: Conversation, messageId: string, { passages, ...rest }: StoredReply): Promise<StoredReply> {
    return lockedTransaction(this.#database, `conversation ${conversation.id}`, async (transaction) => {
      const { reply: earlier } = await this.message(conversation, messageId, transaction);
      if (earlier) return earlier;
      const conversations = transaction.selectFrom('conversations').select(['run_id', 'told']);
      const now = await conversations.where('id', '=', conversation.id).executeTakeFirst();
      const undelivered = passages
        .map((one) => (one.runId === now?.run_id ? { ...one, after: Math.max(one.after, now.told) } : one))
        .filter(({ after, upTo }) => after < upTo);
      const reply = { passages: undelivered, ...rest };
      const text = JSON.stringify(reply);
      await transaction
        .insertInto('chat_messages')
        .values({ conversation_id: conversation.id, id: messageId, outcome: text })
        .onConflict((conflict) => conflict.columns(['conversation_id', 'id']).doUpdateSet({ outcome: text }))
        .execute();
      const last = reply.passages.at(-1);
      if (!last) return reply;
      const update = transaction.updateTable('conversations').set({ told: last.upTo });
      await update.where('run_id', '=', last.runId).execute();
      return reply;
    });
  }

  /** Returns a page of the conversations that have had no message since `time`, ordered by id. */
  idleSince(time: number, afterId: string): Promise<Conversation[]> {
    const quiet = this.#database.selectFrom('conversations').selectAll().where('seen_at', '<', time);
    return quiet.where('id', '>', afterId).orderBy('id').limit(200).execute();
  }

  /** Deletes a conversation, unless a message has arrived since it was read. */
  delete({ id, seen_at }: Conversation): Promise<void> {
    return this.#database.transaction().execute(async (transaction) => {
      const unchanged = transaction.deleteFrom('conversations').where('id', '=', id).where('seen_at', '=', seen_at);
      if (!(await unchanged.returning('id').executeTakeFirst())) return;
      await transaction.deleteFrom('chat_messages').where('conversation_id', '=', id).execute();
    });
  }
}
