import { expect, test } from '@jest/globals';
import { clientWith, filesIn, newCompany, NURSE, pdfOf } from '@muster/testing';

const read = async (jobId: string, resume: File) =>
  (await clientWith()('POST /applicants/read-contact', { body: { jobId }, resume })).data;

test('a resume’s contact details come back, and nothing is kept', async () => {
  const { call, publishJob } = await newCompany();
  const job = await publishJob();
  const before = [await filesIn('resumes'), await filesIn('scratch')];

  expect(await read(job._id, await pdfOf())).toEqual({
    firstName: 'Amara',
    lastName: 'Okafor',
    email: NURSE.email,
    phone: NURSE.phone,
    location: NURSE.location,
  });
  expect(await read(job._id, new File(['%PDF-1.4 torn'], 'cv.pdf'))).toEqual({});

  const after = [await filesIn('resumes'), await filesIn('scratch')];
  expect(after.flat().filter((key) => !before.flat().includes(key))).toEqual([]);
  expect((await call('GET /applicants')).data).toEqual([]);
});

test('it reads only a resume, and only for an open job', async () => {
  const { publishJob } = await newCompany();
  await expect(read((await publishJob({ status: 'draft' }))._id, await pdfOf())).rejects.toMatchObject({
    status: 404,
  });
  await expect(read((await publishJob())._id, new File(['MZ'], 'cv.pdf'))).rejects.toMatchObject({
    status: 415,
  });
});
