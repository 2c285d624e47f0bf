import type { AiEvaluation } from '@muster/contracts';
import { phrase, type Phrase, type Unworded } from '@muster/wording';
import { isSpecific, termsOf } from '../job/needs';
import type { ReadJob } from '../job/read-job';
import type { Requirement } from '../job/requirement';
import { IN_THE_TRADE, type Profile } from '../judge/finding';
import type { Language } from '../language/detect';

interface Factor {
  name: string;
  value: number;
  explanation: Phrase;
}

const TOO_LITTLE = 40;
const MIN_REQUIREMENTS = 2;
const MIN_WORDS = 20;

function jobDetail(requirements: Requirement[]): Factor {
  // Every job has a title, and a thing done in the job says less than a thing asked for.
  const count = requirements.length - 1;
  const duties = requirements.flatMap((requirement) =>
    requirement.kind === 'duty' ? [requirement.needs] : [],
  );
  const tasks = duties.flat().filter((need) => termsOf([need]).some(isSpecific));
  const substance = count - duties.length + 0.7 * tasks.length;
  const enough = substance >= MIN_REQUIREMENTS;
  return {
    name: 'job',
    value: enough ? Math.min(50 + 6 * substance, 95) : TOO_LITTLE - 10 * (MIN_REQUIREMENTS - substance),
    explanation: phrase(enough ? 'confidence.job.enough' : 'confidence.job.thin'),
  };
}

function resumeDetail({ passages }: Profile): Factor {
  const keys = new Set<string>();
  for (const { tokens } of passages) for (const { key } of tokens) keys.add(key);
  const words = keys.size;
  const enough = words >= MIN_WORDS;
  return {
    name: 'resume',
    value: enough ? Math.min(50 + words / 2.5, 95) : (TOO_LITTLE * words) / MIN_WORDS,
    explanation: phrase(enough ? 'confidence.resume.enough' : 'confidence.resume.thin'),
  };
}

function workHistory({ roles, backing }: Profile): Factor {
  if (backing < IN_THE_TRADE && roles.some(({ vague }) => vague))
    return { name: 'history', value: TOO_LITTLE + 5, explanation: phrase('confidence.history.vague') };
  const count = roles.filter(({ entry }) => entry.startDate).length;
  if (count > 0)
    return { name: 'history', value: 95, explanation: phrase('confidence.history.dated', { count }) };
  const state = roles.length > 0 ? 'undated' : 'none';
  return { name: 'history', value: TOO_LITTLE + 5, explanation: phrase(`confidence.history.${state}`) };
}

function languages(ofJob: Language, ofResume: Language): Factor[] {
  const differ = ofJob !== ofResume && (ofJob !== 'other' || ofResume === 'en');
  return differ
    ? [{ name: 'language', value: TOO_LITTLE, explanation: phrase('confidence.language.differ') }]
    : [];
}

/** A score is as sure as the weakest thing that it rests on. */
export function confidenceOf(
  job: ReadJob,
  profile: Profile,
  language: Language,
): Unworded<AiEvaluation['confidence']> {
  const factors = [
    jobDetail(job.requirements.map(({ requirement }) => requirement)),
    resumeDetail(profile),
    workHistory(profile),
    ...languages(job.language, language),
  ];
  return {
    value: Math.round(Math.min(...factors.map(({ value }) => value))),
    factors: factors.map(({ name, explanation }) => ({
      factor: phrase(`confidence.${name}.name`),
      explanation,
    })),
  };
}
