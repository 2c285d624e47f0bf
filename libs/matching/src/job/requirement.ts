import type { EducationLevel, JudgedRequirement, NewJob, ScoreCategory } from '@muster/contracts';
import type { Words } from '@muster/wording';
import type { Need } from './needs';

export type JobToMatch = Pick<
  NewJob,
  | 'title'
  | 'description'
  | 'requirements'
  | 'responsibilities'
  | 'skills'
  | 'experience'
  | 'education'
  | 'aiCriteria'
>;

export type Importance = JudgedRequirement['importance'];

export type Demand =
  /** Work like the job's title. */
  | { kind: 'role' }
  | { kind: 'years'; years: number; subject?: Need }
  | { kind: 'degree'; level?: EducationLevel; field?: Need; orRelatedField?: boolean; orExperience?: boolean }
  /** A `skill` is a name and must be found whole; a `statement` or `duty` is a sentence, which no resume repeats exactly. */
  | { kind: 'skill' | 'credential' | 'statement' | 'duty'; needs: Need[] };

/** One of the things that a sentence asks for. */
export type Part = Demand & {
  label: Words;
  /** A few words for use inside a sentence. */
  name: Words;
};

export type Requirement = Part & {
  importance: Importance;
  /** It comes from the job's criteria or lists of skills, which is what gates apply to. */
  listed?: boolean;
};

export type RequirementOf<Kind extends Demand['kind']> = Requirement & { kind: Kind };

export const CATEGORY_OF: Record<Demand['kind'], ScoreCategory> = {
  role: 'experience',
  years: 'experience',
  degree: 'education',
  skill: 'skills',
  statement: 'skills',
  credential: 'certifications',
  duty: 'keywords',
};
