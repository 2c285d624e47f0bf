import { expect, test } from '@jest/globals';
import {
  eventually,
  filesIn,
  importsOf,
  kill,
  newCompany,
  untilHealthy,
  withDatabase,
} from '@muster/testing';
import { strToU8, zipSync } from 'fflate';

const ROWS = 3000;
const RESUMES = 10;

async function underWay() {
  const company = await newCompany();
  const imports = importsOf(company);
  const rows = Array.from({ length: ROWS }, (_, index) => {
    const email = index % 100 === 0 ? 'broken' : index % 2 ? `p${index}@example.com` : '';
    return `Al Ng,${email},${5_550_000 + index},Job ${index % 3},Trial shift,Note,${index % 300 === 1 ? 'cv.txt' : ''}`;
  });
  const table = ['Name,Email,Phone,Job,Stage,Notes,Resume', ...rows].join('\n');
  const run = await imports.preview(
    zipSync({ 'all.csv': strToU8(table), 'cv.txt': strToU8('Al Ng\n\nSKILLS\nWound care') }),
  );
  const params = { importId: run._id };
  await company.call('POST /imports/:importId/start', { params });
  const untilBeyond = (rows) =>
    eventually(async () =>
      expect((await company.call('GET /imports/:importId', { params })).data.processed).toBeGreaterThan(rows),
    );
  await untilBeyond(0);
  const count = (collection) =>
    withDatabase('muster_applicants', (db) =>
      db.collection(collection).countDocuments({ companyId: company.company._id }),
    );
  return { ...company, ...imports, run, count, untilBeyond };
}

test('an import goes on after a crash, and takes no row twice', async () => {
  const { call, run, settled, refusedRows, count, untilBeyond } = await underWay();
  await kill('applicants');
  expect(await count('applicants')).toBeLessThan(ROWS - 30);
  await untilHealthy();
  // In steps, so that a busy machine is waited for as long as the import advances.
  for (let rows = 0; rows < ROWS; rows += 400) await untilBeyond(rows);

  const { counts } = await settled(run, ({ resumesWaiting }) => resumesWaiting === 0);
  expect(counts).toMatchObject({ added: ROWS - 30, refused: 30, known: 0, resumes: RESUMES });
  expect([await count('applicants'), await count('notes')]).toEqual([ROWS - 30, ROWS - 30]);
  expect((await call('GET /applicants/counts')).data.total).toBe(ROWS - 30);
  expect((await call('GET /jobs')).data).toHaveLength(3);
  expect((await refusedRows(run)).trim().split('\n')).toHaveLength(31);
  expect(await filesIn(`resumes/import-${run._id}`)).toHaveLength(RESUMES);
}, 300_000);

test('an import that is undone halfway leaves nothing', async () => {
  const { call, run, undo, count } = await underWay();
  const undone = await undo(run);
  expect(undone.processed).toBeLessThan(ROWS);
  expect([undone.undo.removed, await count('applicants')]).toEqual([undone.counts.added, 0]);
  expect((await call('GET /jobs')).data).toEqual([]);
  await eventually(async () => expect(await filesIn(`resumes/import-${run._id}`)).toEqual([]));
});
