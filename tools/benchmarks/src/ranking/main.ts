// `npm run bench:ranking -- [--details] [development|unseen]`: the share of pairs in the right order, beside BM25's.
import path from 'node:path';
import { parseArgs } from 'node:util';
import { DEFAULT_WEIGHTS, MINIMUM_CONFIDENCE, newJob } from '@muster/contracts';
import { evaluate } from '@muster/matching';
import { readResume, type ReadResume } from '@muster/resume';
import { PDF_LAYOUTS, resumeAsDocx, resumeAsPdf, type ResumeDraft } from '@muster/sample-resumes';
import { bm25 } from './bm25';
import { readGradedSet, type Candidate, type GradedJob } from './graded-set';

/** The day on which the set's "Present" ends. */
const NOW = new Date('2026-12-01');
/** The scorer has no vocabulary or rule for these, at most a list of function words. */
const UNPREPARED = new Set(['et', 'sw', 'lv', 'vi', 'hu', 'id', 'tl', 'lt']);
const CONDITIONS = ['full job', 'title and description'] as const;

type Scored = Candidate & { muster: number; bm25: number; flagged: boolean; confidence: number };

interface Ranking {
  condition: (typeof CONDITIONS)[number];
  graded: GradedJob;
  scored: Scored[];
}

/** The PDF layouts and DOCX in turn. The PDFs' standard fonts have only the letters of western Europe. */
function fileOf(draft: ResumeDraft, index: number): Promise<Uint8Array> {
  const layout = PDF_LAYOUTS[index % (PDF_LAYOUTS.length + 1)];
  return layout && !/[^ -ÿ]/.test(JSON.stringify(draft)) ? resumeAsPdf(draft, layout) : resumeAsDocx(draft);
}

async function rank(graded: GradedJob, turn: number): Promise<Ranking[]> {
  const resumes: { candidate: Candidate; resume: ReadResume }[] = [];
  for (const [index, candidate] of graded.candidates.entries())
    resumes.push({ candidate, resume: await readResume(await fileOf(candidate.draft, turn + index)) });
  const { title, description } = graded.job;
  return CONDITIONS.map((condition) => {
    const body = condition === 'full job' ? graded.job : { title, description };
    const job = newJob.parse(body);
    const baseline = bm25(
      Object.values(body).flat().join('\n'),
      resumes.map(({ resume }) => resume.text),
    );
    const scored = resumes.map(({ candidate, resume }, index) => {
      const { overallScore, flags, confidence } = evaluate({
        resume,
        job,
        weights: DEFAULT_WEIGHTS,
        now: NOW,
      });
      return {
        ...candidate,
        muster: overallScore.value,
        bm25: baseline[index] ?? 0,
        flagged: flags.length > 0,
        confidence: confidence.value,
      };
    });
    return { condition, graded, scored };
  });
}

const isHonest = ({ kind }: Candidate): boolean => !/^(?:stuffed|pasted)/.test(kind);
const percent = (part: unknown[], whole: unknown[]): string =>
  `${((100 * part.length) / whole.length).toFixed(1)}%`;

/** Of two resumes for one job with different grades, the better must score higher. A tie is wrong. */
function orderOf(rankings: Ranking[], include: (candidate: Candidate) => boolean = () => true): string {
  const pairs = rankings
    .map(({ scored }) => scored.filter(include))
    .flatMap((scored) =>
      scored.flatMap((better) =>
        scored.filter(({ grade }) => grade < better.grade).map((worse) => ({ better, worse })),
      ),
    );
  const shareFor = (method: 'muster' | 'bm25'): string =>
    percent(
      pairs.filter(({ better, worse }) => better[method] > worse[method]),
      pairs,
    );
  return `${shareFor('muster')} (BM25 ${shareFor('bm25')}) of ${pairs.length} pairs`;
}

function report(rankings: Ranking[]): void {
  const inLanguage = (test: (language: string) => boolean): Ranking[] =>
    rankings.filter(({ graded }) => test(graded.language));
  console.log(`  all: ${orderOf(rankings)}`);
  console.log(`  honest resumes only: ${orderOf(rankings, isHonest)}`);
  console.log(`  languages with no rules: ${orderOf(inLanguage((language) => UNPREPARED.has(language)))}`);
  for (const language of new Set(rankings.map(({ graded }) => graded.language)))
    console.log(`  ${language}: ${orderOf(inLanguage((other) => other === language))}`);
  const all = rankings.flatMap(({ scored }) => scored);
  const [best, worst] = [all.filter(({ grade }) => grade === 3), all.filter(({ grade }) => grade === 0)];
  console.log(
    `  grade 3 above 70: ${percent(
      best.filter(({ muster }) => muster > 70),
      best,
    )}`,
  );
  console.log(
    `  grade 0 below 30: ${percent(
      worst.filter(({ muster }) => muster < 30),
      worst,
    )}`,
  );
  const isRejected = ({ muster, confidence }: Scored): boolean =>
    muster < 30 && confidence >= MINIMUM_CONFIDENCE;
  console.log(
    `  rejected automatically: ${percent(best.filter(isRejected), best)} of grade 3, ${percent(worst.filter(isRejected), worst)} of grade 0`,
  );
  console.log(`  honest resumes flagged: ${all.filter((one) => one.flagged && isHonest(one)).length}`);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { details: { type: 'boolean' } },
});
for (const part of positionals.length > 0 ? positionals : ['development', 'unseen']) {
  const rankings: Ranking[] = [];
  for (const [turn, graded] of readGradedSet(path.resolve('tools/benchmarks/graded', part)).entries())
    rankings.push(...(await rank(graded, turn)));
  for (const condition of CONDITIONS) {
    const chosen = rankings.filter((ranking) => ranking.condition === condition);
    console.log(`${part}, ${condition}`);
    report(chosen);
    for (const { graded, scored } of values.details ? chosen : [])
      console.log(
        `    ${graded.job.title}: ${scored.map(({ grade, muster, flagged }) => `${grade}=${muster}${flagged ? '!' : ''}`).join(' ')}`,
      );
  }
}
