import { phrase, type Phrase } from '@muster/wording';
import type { JobToMatch } from '../job/requirement';
import type { Judgement } from '../judge/judge';

/** Why the applicant may not be shortlisted automatically. Only a job with criteria has gates. */
export function missedGatesOf({ aiCriteria }: JobToMatch, judgements: Judgement[]): Phrase[] {
  if (!aiCriteria) return [];
  const { mustMeetAllRequired, experienceYears, skillMatchPercentage } = aiCriteria.matchingPreferences;
  const required = judgements.filter(({ importance }) => importance === 'required');
  const skills = required.filter(({ requirement }) => requirement.listed && requirement.kind !== 'years');
  const unmet = skills.filter(({ verdict }) => verdict !== 'met').map(({ label }) => label);
  const share = skills.length > 0 ? Math.floor((100 * (skills.length - unmet.length)) / skills.length) : 100;
  const years = required.find(
    ({ requirement, verdict }) => requirement.kind === 'years' && verdict !== 'met',
  );

  return [
    ...(mustMeetAllRequired && unmet.length > 0 ? [phrase('gate.allSkills', { unmet })] : []),
    ...(experienceYears && years
      ? [phrase('gate.years', { wanted: years.requirement.name, found: years.note ?? '' })]
      : []),
    ...(share < skillMatchPercentage
      ? [phrase('gate.skillShare', { share, minimum: skillMatchPercentage })]
      : []),
  ];
}
