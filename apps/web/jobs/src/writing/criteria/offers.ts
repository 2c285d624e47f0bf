import type { AiCriteria, EducationLevel, Routes } from '@muster/contracts';

export type Suggested = Routes['POST /jobs/suggest-criteria']['answer']['data'];

export type Offer =
  | { kind: 'required' | 'preferred' | 'field'; value: string }
  | { kind: 'minYears' | 'preferredYears'; value: number }
  | { kind: 'level'; value: EducationLevel };

const lacking = (present: string[], names: string[]): string[] =>
  names.filter((name) => !present.some((other) => other.trim().toLowerCase() === name.toLowerCase()));

const requiredOf = ({ customCriteria: { skills, experience } }: AiCriteria): string[] => [
  ...skills,
  ...experience.requiredTechnologies,
];

/** What is suggested and not yet among the criteria. */
export function offersOf(suggested: Suggested, criteria: AiCriteria): Offer[] {
  const { experience, education } = criteria.customCriteria;
  const skills = [...requiredOf(criteria), ...experience.preferredTechnologies];
  const named = (kind: 'required' | 'preferred' | 'field', names: string[]): Offer[] =>
    names.map((value) => ({ kind, value }));
  const years = (['minYears', 'preferredYears'] as const).flatMap((kind): Offer[] => {
    const value = suggested[kind];
    return value && value !== experience[kind] ? [{ kind, value }] : [];
  });
  const level = suggested.minimumLevel;
  return [
    ...named('required', lacking(skills, suggested.requiredSkills)),
    ...named('preferred', lacking(skills, suggested.preferredSkills)),
    ...years,
    ...(level && level !== education.minimumLevel ? [{ kind: 'level', value: level } as const] : []),
    ...named('field', lacking(education.preferredFields, suggested.preferredFields)),
  ];
}

export function withOffers(criteria: AiCriteria, offers: Offer[]): AiCriteria {
  const changed = structuredClone(criteria);
  const { skills, experience, education } = changed.customCriteria;
  const lists = {
    required: skills,
    preferred: experience.preferredTechnologies,
    field: education.preferredFields,
  };
  for (const offer of offers) {
    switch (offer.kind) {
      case 'level':
        education.minimumLevel = offer.value;
        break;
      case 'minYears':
      case 'preferredYears':
        experience[offer.kind] = offer.value;
        break;
      default:
        lists[offer.kind].push(offer.value);
    }
  }
  return changed;
}

/** Once the criteria require any skill, scoring reads them instead of the job's own list. */
export const skillsLeftOut = (skills: string[], criteria: AiCriteria): string[] =>
  requiredOf(criteria).length > 0
    ? lacking([...requiredOf(criteria), ...criteria.customCriteria.experience.preferredTechnologies], skills)
    : [];
