// `npm run bench`: seeds a company, measures the running product, and marks each target that it misses.
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { resumesFrom } from './applications';
import { timeBurst } from './burst';
import { openCompany } from './company';
import { timeScoring } from './idle';
import { timeExports, timeRetention } from './leaving';
import { timePaints } from './paint';
import { timeRequests } from './requests';
import { soak } from './soak';

const PARTS = ['requests', 'paint', 'scoring', 'burst', 'soak', 'exports', 'retention'];
const GENERATED_RESUMES = 60;

const { values: options, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    applicants: { type: 'string', default: '100000' },
    only: { type: 'string', default: PARTS.join() },
    matching: { type: 'string', default: '' },
    minutes: { type: 'string', default: '20' },
    keep: { type: 'string' },
  },
});
const [size, minutes, parts] = [Number(options.applicants), Number(options.minutes), options.only.split(',')];
if (!(Number.isInteger(size) && size >= 1000 && minutes > 0 && parts.every((part) => PARTS.includes(part)))) {
  console.error(
    `Usage: npm run bench -- [--applicants 1000 or more] [--only ${PARTS.join()}] [--matching TEXT] [--minutes N] [--keep FOLDER] [RESUME...]`,
  );
  process.exit(2);
}
const given = files.map((file) => new File([readFileSync(file)], path.basename(file)));

const folder = options.keep ? path.resolve(options.keep) : mkdtempSync(path.join(tmpdir(), 'muster-bench-'));
mkdirSync(folder, { recursive: true });
try {
  const company = await openCompany(folder, size, 0);
  try {
    if (parts.includes('requests')) {
      const small = await openCompany(folder, Math.round(size / 10), 1);
      await timeRequests(company, small, options.matching).finally(() => small.close());
    }
    if (parts.includes('paint')) await timePaints(company);
    const resumes = given.length > 0 ? given : await resumesFrom(company, GENERATED_RESUMES);
    if (parts.includes('scoring')) await timeScoring(company, resumes);
    if (parts.includes('burst')) await timeBurst(company, resumes);
    if (parts.includes('soak')) await soak(company, resumes, minutes);
    if (parts.includes('exports')) await timeExports(company);
    if (parts.includes('retention')) await timeRetention(company);
  } finally {
    await company.close();
  }
} finally {
  if (!options.keep) rmSync(folder, { recursive: true });
}
