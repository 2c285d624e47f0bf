import type { AiEvaluation } from '@muster/contracts';
import type { ReadResume } from '@muster/resume';
import type { Unworded } from '@muster/wording';
import type { JobToMatch } from './job/requirement';
import { requirementsOf } from './job/requirements';
import { tidyJob } from './job/tidy';
import type { Profile } from './judge/finding';
import { judge, type Judgement } from './judge/judge';
import { confidenceOf } from './report/confidence';
import { careerOf } from './resume/career';
import { passagesOf } from './resume/passages';
import { redact } from './resume/redact';

/** All that the built-in method finds, before anyone else's judgement is weighed and the score is added up. */
export interface Examination extends Unworded<Pick<AiEvaluation, 'confidence' | 'flags'>> {
  job: JobToMatch;
  judgements: Judgement[];
  profile: Profile;
  /** The resume's text, of the same length, with `HIDDEN` over all that no judge may see or quote. */
  visibleText: string;
}

const IN_THE_TRADE = 0.45;

export function examine(resume: ReadResume, advertised: JobToMatch, now: Date): Examination {
  const job = tidyJob(advertised);
  const requirements = requirementsOf(job);
  const passages = passagesOf(resume, now);
  const roles = careerOf(resume.parsedData.experience, passages, job.title, requirements);
  const profile: Profile = {
    passages,
    roles,
    now,
    inTheTrade: roles.some(({ relevance }) => relevance >= IN_THE_TRADE),
  };
  return {
    job,
    profile,
    judgements: judge(requirements, profile),
    confidence: confidenceOf(job, requirements, profile),
    flags: [],
    visibleText: redact(resume.text, resume.personalInfo),
  };
}
