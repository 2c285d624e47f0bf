import { DEFAULT_WEIGHTS, MINIMUM_CONFIDENCE, type AiEvaluation } from '@muster/contracts';
import { report, UserError } from '../../bin/lib/terminal.js';
import type { Context } from '../context';
import { readOptions } from '../system/arguments';
import { needsResume, readFiles } from '../parse/files';
import { printable } from '../system/printable';
import { readJob } from './job-file';

interface Ranked {
  file: string;
  aiEvaluation: AiEvaluation;
}

function tableOf(ranked: Ranked[]): string {
  const fileWidth = ranked.reduce((widest, { file }) => Math.max(widest, file.length), 'File'.length);
  const row = (place: string, score: string, file: string, why: string): string =>
    printable(`${place.padStart(4)}  ${score.padStart(5)}  ${file.padEnd(fileWidth)}  ${why}`);
  const rows = ranked.map(({ file, aiEvaluation: { overallScore, confidence, missedGates } }, index) => {
    const doubt = confidence.value < MINIMUM_CONFIDENCE ? ['Low confidence.'] : [];
    return row(
      `${index + 1}`,
      overallScore.value.toFixed(1),
      file,
      [overallScore.reasoning, ...missedGates, ...doubt].join(' '),
    );
  });
  return [row('Rank', 'Score', 'File', 'Why'), ...rows].join('\n');
}

/** Gives 1 if any resume could not be read. */
export async function runRank(args: string[], { root }: Pick<Context, 'root'>): Promise<number> {
  const { values, positionals } = readOptions(
    'rank',
    args,
    {
      json: { type: 'boolean' },
      job: { type: 'string' },
    },
    needsResume,
  );
  if (!values.job) throw new UserError('Name the job’s file with --job. "muster rank --help" shows how.');
  const job = await readJob(values.job);
  const now = new Date();

  const outcomes = readFiles(positionals, root);
  // Loaded while the readers start.
  const { evaluate } = await import('@muster/matching');
  const ranked: Ranked[] = [];
  const failures: { file: string; error: string }[] = [];
  for await (const outcome of outcomes) {
    if ('error' in outcome) failures.push(outcome);
    else
      ranked.push({
        file: outcome.file,
        aiEvaluation: evaluate({ resume: outcome.resume, job, weights: DEFAULT_WEIGHTS, now }),
      });
  }
  ranked.sort((a, b) => b.aiEvaluation.overallScore.value - a.aiEvaluation.overallScore.value);

  if (values.json) {
    for (const line of [...ranked, ...failures]) console.log(JSON.stringify(line));
  } else {
    if (ranked.length > 0) console.log(tableOf(ranked));
    for (const { file, error } of failures) report(printable(`${file}: ${error}`));
  }
  return failures.length > 0 ? 1 : 0;
}
