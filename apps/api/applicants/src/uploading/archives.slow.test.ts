import { expect, test } from '@jest/globals';
import { eventually, kill, newCompany, untilHealthy, withDatabase } from '@muster/testing';
import { strToU8, zipSync } from 'fflate';

test('unpacking goes on after a crash, and takes no file twice', async () => {
  const { call, publishJob } = await newCompany();
  const { _id: jobId } = await publishJob();
  const names = Array.from({ length: 80 }, (_, index) => `cv-${index}.txt`);
  const zip = zipSync(
    Object.fromEntries(names.map((name) => [name, strToU8(`Ada Quill\n\nSKILLS\nWound care, ${name}`)])),
  );
  const { data } = await call('POST /applicants/upload-archive', {
    body: { jobId },
    archive: new File([zip], 'many.zip'),
  });
  const uploads = () =>
    withDatabase('muster_applicants', (db) => db.collection('uploads').countDocuments({ jobId }));

  await eventually(async () => expect(await uploads()).toBeGreaterThan(0));
  await kill('applicants');
  await untilHealthy();

  const { files } = await eventually(async () => {
    const answer = await call('GET /applicants/archive-status/:archiveId', {
      params: { archiveId: data._id },
    });
    expect(answer.data.status).toBe('completed');
    return answer.data;
  });
  expect(files.map(({ name, isRepeat }) => [name, isRepeat])).toEqual(names.map((name) => [name, false]));
  expect(await uploads()).toBe(names.length);
});
