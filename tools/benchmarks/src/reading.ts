// `npm run bench:reading -- PDF...`: reading and scoring a text PDF, against PDFium's bare text of the same file.
import { readFileSync } from 'node:fs';
import { PDFiumLibrary } from '@hyzyla/pdfium';
import { DEFAULT_WEIGHTS, newJob } from '@muster/contracts';
import { evaluate } from '@muster/matching';
import { readResume } from '@muster/resume';

const ROUNDS = 10;
const TARGET_RATIO = 3;

const job = newJob.parse({
  title: 'Senior Software Engineer',
  description: `You will design, build and run the services behind our booking product, review code and mentor others.
Requirements:
- 5+ years of experience in software development
- Strong TypeScript or Python, and SQL
- Experience with AWS, Docker and Kubernetes
- A degree in computer science or a related subject
Nice to have:
- React
- An AWS certification`,
});

const files = process.argv.slice(2).map((file) => readFileSync(file));
if (files.length === 0) {
  console.error('Name the PDFs to read: npm run bench:reading -- FILE...');
  process.exit(2);
}

const pdfium = await PDFiumLibrary.init();

async function bareText(file: Buffer): Promise<string> {
  const document = await pdfium.loadDocument(file);
  const text = [...document.pages()].map((page) => page.getText()).join('\n');
  document.destroy();
  return text;
}

const fastest = files.map((file) => ({ file, bare: Infinity, reading: Infinity, scoring: Infinity }));
// The steps take turns, so that a busy moment slows them alike.
for (let round = 0; round < ROUNDS; round += 1) {
  for (const times of fastest) {
    const timed = async <T>(step: 'bare' | 'reading' | 'scoring', work: () => T | Promise<T>): Promise<T> => {
      const start = performance.now();
      const result = await work();
      times[step] = Math.min(times[step], performance.now() - start);
      return result;
    };
    await timed('bare', () => bareText(times.file));
    const resume = await timed('reading', () => readResume(times.file, { ocr: false }));
    await timed('scoring', () => evaluate({ resume, job, weights: DEFAULT_WEIGHTS, now: new Date() }));
  }
}

const [bare = 0, reading = 0, scoring = 0] = (['bare', 'reading', 'scoring'] as const).map(
  (step) => fastest.reduce((sum, times) => sum + times[step], 0) / files.length,
);
const ratios = fastest.map((times) => (times.reading + times.scoring) / times.bare).sort((a, b) => a - b);
console.log(`${files.length} files, the mean of each one's best of ${ROUNDS} runs`);
console.log(
  `  bare text ${bare.toFixed(1)} ms, reading ${reading.toFixed(1)} ms, scoring ${scoring.toFixed(1)} ms`,
);
console.log(
  `  reading and scoring take ${((reading + scoring) / bare).toFixed(2)} times the bare text (target: ${TARGET_RATIO})`,
);
console.log(
  `  by file: median ${ratios[ratios.length >> 1]?.toFixed(2)}, highest ${ratios.at(-1)?.toFixed(2)}`,
);
