import type { ExperienceLevel } from '@muster/contracts';
import { phrase } from '@muster/wording';
import type { Language } from '../language/detect';
import { tokensOf } from '../language/tokens';
import { asCredential } from './credentials';
import { needsOf, type Need } from './needs';
import type { Importance, JobToMatch, Requirement } from './requirement';

const YEARS_AT_LEVEL: Record<ExperienceLevel, number> = {
  'entry-level': 0,
  'mid-level': 2,
  'senior-level': 5,
  executive: 10,
};

/** A listed skill is meant even if every word of it is an advert's filler, like "Attention to detail". */
function literally(text: string): Need[] {
  const tokens = tokensOf(text).filter(({ word }, _, all) => word.length > 2 || all.length === 1);
  const terms = tokens.map((form) => ({
    key: form.key,
    words: [{ form, weight: 1 }],
    weight: 1,
    named: false,
  }));
  return terms.length > 0 ? [{ text, options: [terms] }] : [];
}

function listedSkill(label: string, importance: Importance, language: Language): Requirement[] {
  const read = needsOf(label, language);
  const needs = read.length > 0 ? read : literally(label);
  const credentials = needs.flatMap((need) => asCredential(need) ?? []);
  const common = { label, name: label, importance, listed: true };
  if (credentials.length > 0) return [{ ...common, kind: 'credential', needs: credentials }];
  return needs.length > 0 ? [{ ...common, kind: 'skill', needs }] : [];
}

export function listedSkills({ aiCriteria, skills = [] }: JobToMatch, language: Language): Requirement[] {
  const { skills: chosen = [], experience } = aiCriteria?.customCriteria ?? {};
  const required = [...chosen, ...(experience?.requiredTechnologies ?? [])];
  return [
    ...(required.length > 0 ? required : skills).flatMap((skill) => listedSkill(skill, 'required', language)),
    ...(experience?.preferredTechnologies ?? []).flatMap((skill) =>
      listedSkill(skill, 'preferred', language),
    ),
  ];
}

function yearsRequirement(years: number, importance: Importance, listed: boolean): Requirement[] {
  const label = phrase('requirement.years', { count: years });
  return years > 0 ? [{ kind: 'years', years, label, name: label, importance, listed }] : [];
}

export function yearsOfCriteria({ aiCriteria }: JobToMatch): Requirement[] {
  const { minYears = 0, preferredYears = 0 } = aiCriteria?.customCriteria.experience ?? {};
  return [
    ...yearsRequirement(minYears, 'required', true),
    ...yearsRequirement(preferredYears > minYears ? preferredYears : 0, 'preferred', true),
  ];
}

export const yearsOfLevel = ({ experience }: JobToMatch): Requirement[] =>
  yearsRequirement(experience ? YEARS_AT_LEVEL[experience] : 0, 'required', false);

export function degreeOfLevel(level: JobToMatch['education']): Requirement[] {
  if (!level) return [];
  const label = phrase(`degree.${level}`);
  return [{ kind: 'degree', level, label, name: phrase(`aDegree.${level}`), importance: 'required' }];
}

export function fieldsOfCriteria({ aiCriteria }: JobToMatch, language: Language): Requirement[] {
  const fields = aiCriteria?.customCriteria.education.preferredFields ?? [];
  const options = fields.flatMap((field) => needsOf(field, language)).flatMap((need) => need.options);
  const label = phrase('requirement.fields', { fields });
  return options.length > 0
    ? [
        {
          kind: 'degree',
          field: { options, text: fields.join(', ') },
          label,
          name: label,
          importance: 'preferred',
        },
      ]
    : [];
}
