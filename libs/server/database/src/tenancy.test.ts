import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { asCompany } from '@muster/server/runtime';
import { stackSettings } from '@muster/testing';
import mongoose from 'mongoose';
import { companyCollection, newId } from './collection';
import { acrossCompanies } from './tenancy';

const connection = mongoose.createConnection(stackSettings().MONGODB_URL, { dbName: `tenancy_${newId()}` });
const notes = connection.model('notes', companyCollection('notes', { fields: { text: String } }).schema);
const [ours, theirs] = [newId(), newId()];
let theirNote;

beforeAll(async () => {
  await asCompany(ours, () => notes.insertMany([{ text: 'ours', companyId: theirs }]));
  theirNote = await asCompany(theirs, () => notes.create({ text: 'theirs' }));
});

afterAll(async () => {
  await connection.dropDatabase();
  await connection.close();
});

test('reads see only the current company, even when they ask for another', async () => {
  await asCompany(ours, async () => {
    expect(await notes.find({ companyId: theirs }).lean()).toMatchObject([{ text: 'ours', companyId: ours }]);
    expect(await notes.findById(theirNote._id)).toBeNull();
    expect(await notes.countDocuments({ $or: [{ companyId: theirs }] })).toBe(0);
    expect(await notes.distinct('text')).toEqual(['ours']);
    expect(await notes.aggregate([{ $group: { _id: '$text' } }])).toEqual([{ _id: 'ours' }]);
  });
});

test('writes cannot reach another company', async () => {
  await asCompany(ours, async () => {
    await notes.updateMany({ text: 'theirs' }, { text: 'changed' });
    await notes.findByIdAndUpdate(theirNote._id, { text: 'changed' });
    await notes.deleteOne({ _id: theirNote._id });
    await expect(notes.bulkWrite([{ deleteMany: { filter: {} } }])).rejects.toThrow('cannot be scoped');
  });
  expect(await asCompany(theirs, () => notes.distinct('text'))).toEqual(['theirs']);
});

test('with no company, everything throws but the named helper', async () => {
  for (const attempt of [
    () => notes.find(),
    () => notes.create({}),
    () => notes.deleteMany(),
    () => notes.aggregate([{ $count: 'n' }]),
  ]) {
    await expect(attempt()).rejects.toThrow('No company');
  }
  expect(await acrossCompanies(() => notes.countDocuments())).toBe(2);
});

test('an undefined value never widens a filter', async () => {
  await expect(acrossCompanies(() => notes.findOne({ text: undefined }))).rejects.toThrow(
    '"text" is undefined',
  );
});
