import type { JobToMatch } from '../job/requirement';
import type { Judgement } from '../judge/judge';
import { t } from '../messages';

/** Why the applicant may not be shortlisted automatically. Only a job with criteria has gates. */
export function missedGatesOf({ aiCriteria }: JobToMatch, judgements: Judgement[]): string[] {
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
    ...(mustMeetAllRequired && unmet.length > 0 ? [t('gate.allSkills', { unmet })] : []),
    ...(experienceYears && years
      ? [t('gate.years', { wanted: years.requirement.name, found: years.note ?? '' })]
      : []),
    ...(share < skillMatchPercentage ? [t('gate.skillShare', { share, minimum: skillMatchPercentage })] : []),
  ];
}
