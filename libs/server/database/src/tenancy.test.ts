import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { asCompany, inWholeCompany, withContext } from '@muster/server/runtime';
import { stackSettings } from '@muster/testing';
import mongoose from 'mongoose';
import { companyCollection, newId } from './collection';
import { acrossCompanies } from './tenancy';

const connection = mongoose.createConnection(stackSettings().MONGODB_URL, { dbName: `tenancy_${newId()}` });
const notes = connection.model('notes', companyCollection('notes', { fields: { text: String } }).schema);
const drafts = connection.model(
  'drafts',
  companyCollection('drafts', {
    fields: { text: String, jobId: String, applicantId: String },
    assignment: { job: 'jobId', applicant: 'applicantId' },
  }).schema,
);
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

test.each([
  ['deleteMany'],
  ['deleteOne'],
  ['findOneAndDelete'],
  ...['findOneAndReplace', 'findOneAndUpdate', 'replaceOne', 'updateMany', 'updateOne'].map((name) => [
    name,
    { text: 'changed' },
  ]),
])('%s cannot reach another company', async (operation, change = undefined) => {
  const { _id } = await asCompany(theirs, () => drafts.create({ text: 'theirs' }));
  await asCompany(ours, () => drafts[operation]({ _id }, change));
  expect(await asCompany(theirs, () => drafts.findById(_id).lean())).toMatchObject({ text: 'theirs' });
});

test('what cannot be scoped is refused', async () => {
  await asCompany(ours, async () => {
    await expect(notes.bulkWrite([{ deleteMany: { filter: {} } }])).rejects.toThrow('cannot be scoped');
    await expect(notes.estimatedDocumentCount()).rejects.toThrow('cannot be scoped');
  });
});

test('a member reaches only their jobs and applicants, in sums too, unless a rule asks for the whole company', async () => {
  const companyId = newId();
  await asCompany(companyId, () =>
    drafts.create([
      { text: 'of the job', jobId: 'assigned', applicantId: 'one' },
      { text: 'of the applicant', jobId: 'other', applicantId: 'assigned' },
      { text: 'of neither', jobId: 'other', applicantId: 'another' },
    ]),
  );
  await withContext({ companyId, reach: { jobIds: ['assigned'], applicantIds: ['assigned'] } }, async () => {
    expect(await drafts.distinct('text')).toEqual(['of the applicant', 'of the job']);
    expect(await drafts.aggregate([{ $count: 'count' }])).toEqual([{ count: 2 }]);
    // The filter's own conditions neither replace the reach nor are replaced by it.
    expect(await drafts.distinct('text', { $and: [{ jobId: 'other' }] })).toEqual(['of the applicant']);
    expect(await drafts.countDocuments({ $or: [{ text: 'of neither' }] })).toBe(0);
    expect(await inWholeCompany(() => drafts.countDocuments())).toBe(3);
  });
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
