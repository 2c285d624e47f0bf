import type { AiCriteria } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { useCompany } from '@muster/web/session';
import { useStrings } from '../strings';
import { RULES, settingOf, type Rule, type Thresholds } from './thresholds';

export interface Fact {
  label: string;
  value: string;
}

interface MatchingFacts {
  /** Those that ask for something. */
  ofCriteria(criteria: AiCriteria): Fact[];
  ofThresholds(thresholds: Thresholds): Fact[];
  ofRule(rule: Rule, thresholds: Thresholds): string;
}

export function useMatchingFacts(): MatchingFacts {
  const t = useStrings();
  const format = useFormat();
  const { settings } = useCompany();
  const yesOrNo = (value: boolean): string => t(`questions.answer.${value}`);

  function ofRule(rule: Rule, thresholds: Thresholds): string {
    const { isOwn, isOn, score } = settingOf(rule, thresholds, settings);
    const setting = isOn ? t(`thresholds.${rule.name}.score`, { score }) : t('thresholds.off');
    return t(isOwn ? 'thresholds.ofJob' : 'thresholds.ofCompany', { setting });
  }

  return {
    ofRule,
    ofThresholds: (thresholds) =>
      RULES.map((rule) => ({ label: t(`thresholds.${rule.name}.label`), value: ofRule(rule, thresholds) })),
    ofCriteria: ({
      customCriteria: { skills, experience, education, location },
      matchingPreferences: gates,
    }) =>
      (
        [
          ['skills', skills.join(', ')],
          ['requiredTechnologies', experience.requiredTechnologies.join(', ')],
          ['preferredTechnologies', experience.preferredTechnologies.join(', ')],
          ['minYears', experience.minYears ? format.number(experience.minYears) : ''],
          ['preferredYears', experience.preferredYears ? format.number(experience.preferredYears) : ''],
          ['minimumLevel', t(`education.${education.minimumLevel}`)],
          ['preferredFields', education.preferredFields.join(', ')],
          ['remotePreference', t(`workType.${location.remotePreference}`)],
          [
            'preferredLocations',
            location.remotePreference === 'remote' ? '' : location.preferredLocations.join('; '),
          ],
          ['travelRequired', location.travelRequired ? format.percent(location.travelPercentage) : ''],
          ['mustMeetAllRequired', yesOrNo(gates.mustMeetAllRequired)],
          ['experienceYears', yesOrNo(gates.experienceYears)],
          ['skillMatchPercentage', format.percent(gates.skillMatchPercentage)],
        ] as const
      ).flatMap(([name, value]) => (value ? [{ label: t(`criteria.${name}`), value }] : [])),
  };
}
