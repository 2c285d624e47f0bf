import { expect, test } from '@jest/globals';
import { eventually, newCompany, NURSE, pdfOf, stackSettings, uniqueEmail } from '@muster/testing';
import { Queue } from 'bullmq';
import { strToU8, zipSync } from 'fflate';
import { Redis } from 'ioredis';

const textResume = (name: string) =>
  strToU8(
    `${name}\n${uniqueEmail()}\n\nEXPERIENCE\n\nRegistered Nurse, Lakeview Hospital, 2018 - 2024\n- Led wound care on a surgical ward\n`,
  );

const zipOf = (files) => Buffer.from(zipSync(files));

/** Where an entry's record starts in the directory, at the archive's end. */
const recordOf = (zip: Buffer, name: string) => zip.lastIndexOf(name) - 46;
const FIELDS = { flags: 8, method: 10, crc: 16, size: 24, attributes: 38 };

async function withJob() {
  const company = await newCompany();
  const job = await company.publishJob();
  const send = async (zip: Buffer) =>
    (
      await company.call('POST /applicants/upload-archive', {
        body: { jobId: job._id },
        archive: new File([zip], 'resumes.zip'),
      })
    ).data._id;
  const statusOf = async (archiveId: string) =>
    (await company.call('GET /applicants/archive-status/:archiveId', { params: { archiveId } })).data;
  const ended = (archiveId: string) =>
    eventually(async () => {
      const archive = await statusOf(archiveId);
      expect(['completed', 'failed']).toContain(archive.status);
      return archive;
    });
  const applicants = async () => (await company.call('GET /applicants', { query: { limit: 200 } })).data;
  return { ...company, job, send, statusOf, ended, applicants };
}

test('every file of an archive has its own result', async () => {
  const { send, ended, applicants, call } = await withJob();
  const pdf = new Uint8Array(await (await pdfOf({ ...NURSE, email: uniqueEmail() })).arrayBuffer());
  const spoilt = ['locked', 'lzma', 'flipped', 'liar', 'link'].map((name) => [
    `${name}.txt`,
    textResume('Eve Spoilt'),
  ]);
  const zip = zipOf({
    'nurses/': new Uint8Array(),
    'nurses/amara.pdf': pdf,
    'nurses/copy of amara': pdf,
    '../../M_ller.txt': textResume('Jan Müller'),
    'Zoe\u0308.txt': textResume('Zoë Hart'),
    'cut.pdf': pdf.subarray(0, 200),
    '__MACOSX/nurses/._amara.pdf': strToU8('x'),
    '.DS_Store': strToU8('x'),
    'more.zip': zipSync({ 'word/cv.pdf': pdf }),
    'huge.pdf': new Uint8Array(6 * 2 ** 20),
    'empty.pdf': new Uint8Array(),
    'photo.png': Buffer.from('89504e470d0a1a0a0000000d', 'hex'),
    'list.csv': strToU8('name,email\nAda,ada@example.com\n'),
    ...Object.fromEntries(spoilt),
  });
  zip.writeUInt16LE(0, recordOf(zip, 'Zoe\u0308.txt') + FIELDS.flags);
  zip.writeUInt16LE(1, recordOf(zip, 'locked.txt') + FIELDS.flags);
  zip.writeUInt16LE(14, recordOf(zip, 'lzma.txt') + FIELDS.method);
  zip.writeUInt32LE(1, recordOf(zip, 'flipped.txt') + FIELDS.crc);
  zip.writeUInt32LE(10, recordOf(zip, 'liar.txt') + FIELDS.size);
  zip.writeUInt32LE(0xa1ff0000, recordOf(zip, 'link.txt') + FIELDS.attributes);
  // The ü of code page 437.
  zip[zip.lastIndexOf('_ller.txt')] = 0x81;

  const { status, files, total, skipped } = await ended(await send(zip));
  expect([status, total, skipped]).toEqual(['completed', files.length, 2]);
  const refused = (name: string, why: RegExp) => ({
    name,
    status: 'failed',
    isRepeat: false,
    error: expect.stringMatching(why),
  });
  const added = (name: string) => ({
    name,
    status: 'completed',
    isRepeat: false,
    applicantId: expect.any(String),
  });
  expect(files).toEqual([
    added('nurses/amara.pdf'),
    { ...added('nurses/copy of amara'), isRepeat: true, applicantId: files[0].applicantId },
    added('../../Müller.txt'),
    added('Zoë.txt'),
    { ...refused('cut.pdf', /damaged/), cause: 'corrupt', applicantId: expect.any(String) },
    refused('more.zip', /archive inside an archive/),
    refused('huge.pdf', /less than 5MB/),
    refused('empty.pdf', /empty/),
    refused('photo.png', /Invalid file type/),
    refused('list.csv', /Invalid file type/),
    refused('locked.txt', /password/),
    refused('lzma.txt', /compressed/),
    refused('flipped.txt', /damaged/),
    refused('liar.txt', /damaged/),
    refused('link.txt', /Invalid file type/),
  ]);
  expect(await applicants()).toHaveLength(4);
  const { data: jan } = await call('GET /applicants/:id', { params: { id: files[2].applicantId } });
  expect([jan.personalInfo.lastName, jan.resume.fileName]).toEqual(['Müller', 'Müller.txt']);
});

test('an archive that cannot be taken whole adds nobody, and says why', async () => {
  const { send, ended, applicants } = await withJob();
  const resume = textResume('Ada Quill');
  const many = (count: number) =>
    zipOf(Object.fromEntries(Array.from({ length: count }, (_, index) => [`cv-${index}.txt`, resume])));
  const bomb = many(101);
  for (let index = 0; index <= 100; index++)
    bomb.writeUInt32LE(5 * 2 ** 20, recordOf(bomb, `cv-${index}.txt`) + FIELDS.size);

  for (const [zip, why] of [
    [many(1001), /more than 1,000 files/],
    [bomb, /unpacks to more than 500 MB/],
    [many(3).subarray(0, 400), /damaged/],
    [zipOf({ '.DS_Store': resume }), /no files/],
  ])
    expect(await ended(await send(zip))).toMatchObject({
      status: 'failed',
      error: expect.stringMatching(why),
      files: [],
    });
  await expect(send(Buffer.from('Rar!'))).rejects.toMatchObject({ code: 'ARCHIVE_UNSUPPORTED' });
  expect(await applicants()).toEqual([]);
});

test('an application does not wait behind an archive, which only those who reach its job can see', async () => {
  const { send, statusOf, ended, addApplicant, addMember, job } = await withJob();
  const redis = new Redis(stackSettings().REDIS_URL, { maxRetriesPerRequest: null });
  const queue = new Queue('read-unpacked', { connection: redis });
  await queue.pause();
  let archiveId;
  try {
    archiveId = await send(zipOf({ 'ada.txt': textResume('Ada Quill') }));
    await eventually(async () => expect((await statusOf(archiveId)).status).toBe('reading'));
    expect((await addApplicant(job)).aiEvaluation).toBeDefined();
    expect((await statusOf(archiveId)).files).toMatchObject([{ status: 'processing' }]);
  } finally {
    await queue.resume();
    await queue.close();
    redis.disconnect();
  }
  expect((await ended(archiveId)).files).toMatchObject([{ status: 'completed' }]);
  for (const { call } of [await addMember('hiring_manager'), await newCompany()])
    await expect(
      call('GET /applicants/archive-status/:archiveId', { params: { archiveId } }),
    ).rejects.toMatchObject({ code: 'UPLOAD_NOT_FOUND' });
});
