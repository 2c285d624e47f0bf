import { afterAll, expect, test } from '@jest/globals';
import { stackSettings } from '@muster/testing';
import mongoose from 'mongoose';
import { newId } from './collection';
import { Transactions } from './transactions';

const connection = mongoose.createConnection(stackSettings().MONGODB_URL, { dbName: `attempts_${newId()}` });
const notes = connection.model('notes', new mongoose.Schema({ text: String }));

afterAll(async () => {
  await connection.dropDatabase();
  await connection.close();
});

test('what an attempt gathered or promised is dropped when a conflict makes it start again', async () => {
  const transactions = new Transactions(connection, undefined);
  const { _id } = await notes.create({ text: 'contested' });
  const told = [];
  const store = async (texts) => {
    await notes.insertMany(texts.map((text) => ({ text })));
    transactions.afterCommit(() => void told.push(...texts));
  };

  let attempt = 0;
  await transactions.run(async () => {
    const number = ++attempt;
    await notes.findById(_id);
    await transactions.gather(store, `gathered in ${number}`);
    transactions.afterCommit(() => void told.push(`promised in ${number}`));
    // The bare driver does not join the transaction.
    if (number === 1) await connection.db.collection('notes').updateOne({ _id }, { $set: { text: 'taken' } });
    await notes.updateOne({ _id }, { text: 'won' });
  });

  expect(told).toEqual(['promised in 2', 'gathered in 2']);
  expect(await notes.distinct('text')).toEqual(['gathered in 2', 'won']);
});
