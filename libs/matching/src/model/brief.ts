import type { ReadResume } from '@muster/resume';
import { utcDayAt } from '@muster/time';
import { examine } from '../examine';
import type { JobToMatch } from '../job/requirement';
import { word } from '../messages';
import type { Brief } from './types';

export function briefOf(resume: ReadResume, job: JobToMatch, now: Date): Brief {
  const { judgements, visibleText, flags } = examine(resume, job, now);
  return {
    jobTitle: job.title,
    today: utcDayAt(now),
    visibleText,
    worthless: flags.flatMap(({ evidence }) => evidence.map(({ start, end }) => ({ start, end }))),
    requirements: judgements.map(({ id, label }) => ({ id, text: word<string>(label, 'en') })),
  };
}
