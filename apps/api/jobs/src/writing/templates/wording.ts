import type { EducationLevel, ExperienceLevel, Job } from '@muster/contracts';
import type { Occupation } from './occupations';

/** What is true of the work nearly everywhere. Nothing here may speak of the employer. */
interface OccupationWording {
  summary: string;
  duties: string[];
  credential?: string;
  requirements: string[];
}

export interface TemplateWording {
  opening(title: string, department?: string): string;
  types: Record<Job['type'], string>;
  places: Record<NonNullable<Job['location']>['type'], string>;
  city(city: string): string;
  skills(list: string): string;
  closing: string;
  /** The years are those that scoring takes each level to mean. */
  experience: Record<ExperienceLevel, string>;
  seniorDuties: Partial<Record<ExperienceLevel, string>>;
  education: Record<EducationLevel, string>;
  occupations: Record<Occupation, OccupationWording>;
}
