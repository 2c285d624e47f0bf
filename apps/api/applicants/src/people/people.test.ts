import { expect, test } from '@jest/globals';
import { CARPENTER, mailsTo, mailTo, newCompany, NURSE, pdfOf } from '@muster/testing';
import fc from 'fast-check';
import { personsOf } from './persons';

async function withJobs() {
  const company = await newCompany();
  const [day, night] = [await company.publishJob(), await company.publishJob({ title: 'Night Nurse' })];
  const on = async (route, { _id: id }, body?) => (await company.call(route, { params: { id }, body })).data;
  return {
    ...company,
    day,
    night,
    on,
    add: async (job, personalInfo) =>
      (await company.call('POST /applicants', { body: { personalInfo, position: { jobId: job._id } } })).data,
    merge: (kept, other) => on('POST /applicants/:id/merges', kept, { applicantId: other._id }),
    undo: ({ _id: mergeId }) => company.call('DELETE /merges/:mergeId', { params: { mergeId } }),
    othersOf: async (applicant) =>
      (await on('GET /applicants/:id/person', applicant)).applications.map(({ _id }) => _id).sort(),
    likeTo: async (applicant) =>
      (await on('GET /applicants/:id/duplicates', applicant)).map(({ applicant: { _id }, signs }) => [
        _id,
        signs,
      ]),
  };
}

test('duplicates are suggested by mailbox and by number, until someone says that they differ', async () => {
  const { add, day, night, likeTo, on } = await withJobs();
  const jo = await add(day, { firstName: 'Jo', email: 'jo.bloggs@gmail.com', phone: '+44 20 7946 0958' });
  const byMail = await add(night, { firstName: 'Joanna', email: 'JoBloggs+work@googlemail.com' });
  const byPhone = await add(day, { firstName: 'Sam', phone: '020 7946-0958' });
  await add(night, { firstName: 'Jo', email: 'jo.bloggs@example.com' });
  expect(await likeTo(jo)).toEqual([
    [byMail._id, ['email']],
    [byPhone._id, ['phone']],
  ]);
  await on('POST /applicants/:id/distinct', byPhone, { applicantId: jo._id });
  expect([await likeTo(jo), await likeTo(byPhone)]).toEqual([[[byMail._id, ['email']]], []]);
});

test('a name counts only with a like resume', async () => {
  const { addApplicant, day, night, likeTo } = await withJobs();
  const apply = async (job, draft, phoneNumber, person = {}) =>
    addApplicant(job, {
      resume: await pdfOf({ ...draft, email: undefined, phone: undefined }),
      person: { phoneNumber, ...person },
    });
  const first = await apply(day, NURSE, '555 000 0001');
  const later = await apply(night, { ...NURSE, skills: [...NURSE.skills, 'Dialysis'] }, '555 000 0002', {
    firstName: 'OKAFOR',
    lastName: 'Amára',
  });
  await apply(night, CARPENTER, '555 000 0003');
  expect(await likeTo(first)).toEqual([[later._id, ['name-and-resume']]]);
});

test('a merge is undone completely, after later notes, applications and merges', async () => {
  const { add, day, night, merge, undo, othersOf, on, publishJob } = await withJobs();
  const [a, b, c] = [
    await add(day, { firstName: 'Ann', email: 'a@example.com' }),
    await add(night, { firstName: 'Anne', email: 'b@example.com' }),
    await add(day, { firstName: 'Annie', email: 'c@example.com' }),
  ];
  const first = await merge(a, b);
  await merge(b, c);
  await expect(merge(c, a)).rejects.toMatchObject({ code: 'SAME_PERSON' });
  const later = await add(await publishJob(), { firstName: 'Anne', email: 'b@example.com' });
  await on('POST /applicants/:id/notes', b, { text: 'Called her' });
  expect([later.candidateId, await othersOf(a)]).toEqual([a.candidateId, [b._id, c._id, later._id].sort()]);

  await undo(first);
  expect([await othersOf(a), await othersOf(b)]).toEqual([[], [c._id, later._id].sort()]);
  expect([await on('GET /applicants/:id', a), await on('GET /applicants/:id', b)]).toEqual([a, b]);
  const notesOf = async (applicant) =>
    (await on('GET /applicants/:id/timeline', applicant)).filter(({ type }) => type === 'note');
  expect([await notesOf(a), await notesOf(b)]).toMatchObject([[], [{ note: { text: 'Called her' } }]]);
  await expect(undo(first)).rejects.toMatchObject({ code: 'MERGE_NOT_FOUND' });
});

test('giving a merged applicant an address keeps the merge', async () => {
  const { add, day, night, merge, othersOf, on } = await withJobs();
  const [a, b] = [
    await add(day, { firstName: 'Ann', email: 'a@example.com' }),
    await add(night, { firstName: 'Anne' }),
  ];
  await merge(a, b);
  await on('PUT /applicants/:id', b, { personalInfo: { email: 'b@example.com' } });
  expect(await othersOf(a)).toEqual([b._id]);
});

test('candidates are one person exactly when merges connect them', () => {
  const id = fc.nat(7).map(String);
  fc.assert(
    fc.property(
      fc.array(fc.record({ keptId: id, mergedId: id }), { maxLength: 8 }),
      id,
      id,
      (merges, one, other) => {
        const reached = new Set([one]);
        for (const known of reached)
          for (const { keptId, mergedId } of merges)
            if (known === keptId || known === mergedId) reached.add(keptId).add(mergedId);
        const persons = personsOf(merges);
        expect((persons.get(one) ?? one) === (persons.get(other) ?? other)).toBe(reached.has(other));
      },
    ),
    { seed: 1 },
  );
});

test('past candidates are those who agreed and fit, and one is added without a mail', async () => {
  const { addApplicant, day, night, on, screened } = await withJobs();
  const willing = await addApplicant(day, { keepForOtherJobs: true });
  const unwilling = await addApplicant(day);
  await addApplicant(day, { keepForOtherJobs: true, resume: await pdfOf(CARPENTER) });
  await on('PUT /applicants/:id', willing, {
    status: { current: 'rejected', rejectionReason: 'pay', reason: 'Asked for more', notify: false },
  });
  const { matches, considered } = await on('GET /jobs/:id/past-candidates', night);
  expect([considered, matches.map(({ applicant }) => applicant._id)]).toEqual([2, [willing._id]]);
  expect(matches[0].rejection).toEqual({
    reason: { id: 'pay', name: 'Pay expectations' },
    note: 'Asked for more',
  });
  expect(JSON.stringify(matches[0].aiEvaluation.requirements)).toContain('Led wound care');

  const add = ({ _id: applicantId }) => on('POST /jobs/:id/past-candidates', night, { applicantId });
  await expect(add(unwilling)).rejects.toMatchObject({ code: 'NOT_TO_BE_KEPT' });
  await add(willing);
  expect(await screened(willing.personalInfo.email, night._id)).toMatchObject({
    candidateId: willing.candidateId,
    aiEvaluation: { overallScore: { value: matches[0].aiEvaluation.overallScore.value } },
  });
  await expect(add(willing)).rejects.toMatchObject({ code: 'APPLICANT_EXISTS' });
  expect((await on('GET /jobs/:id/past-candidates', night)).matches).toEqual([]);
  await mailTo(willing.personalInfo.email, /Application received/);
  expect(await mailsTo(willing.personalInfo.email)).toHaveLength(1);
});
