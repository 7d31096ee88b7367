import { DummyDriver, Kysely, SqliteAdapter, SqliteQueryCompiler } from 'kysely';
import { expect, it } from 'vitest';
import { prepared } from './prepared.ts';

const database = new Kysely({
  dialect: {
    createAdapter: () => new SqliteAdapter(),
    createDriver: () => new DummyDriver(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  },
});
const runs = database.selectFrom('runs').select('id');

it("binds each call's values beside the literals, even a literal that is the name of a value", () => {
  const query = prepared((_, { id }) => runs.where('status', 'in', ['running', 'id']).where('id', '=', id).limit(1));
  expect(query(database, { id: 'a' }).parameters).toEqual(['running', 'id', 'a', 1]);
  expect(query(database, { id: null }).parameters).toEqual(['running', 'id', null, 1]);
});

it('throws if a value is missing', () => {
  const query = prepared((_, { id }) => runs.where('id', '=', id));
  query(database, { id: 'a' });
  expect(() => query(database, {})).toThrow('No value was given for id');
});

it('throws if the query computes with a value', () => {
  const query = prepared((_, { id }) => runs.where('id', 'like', `${id}%`));
  expect(() => query(database, { id: 'a' })).toThrow(TypeError);
});
