import type { AiCriteria } from '@muster/contracts';
import { isWholeUpTo } from '../controls/whole-number-field';

export const MAX_YEARS = 60;

export const DEFAULT_CRITERIA: AiCriteria = {
  customCriteria: {
    skills: [],
    experience: { requiredTechnologies: [], preferredTechnologies: [], minYears: 0, preferredYears: 0 },
    education: { minimumLevel: 'any', preferredFields: [] },
    location: {
      remotePreference: 'flexible',
      travelRequired: false,
      travelPercentage: 0,
      preferredLocations: [],
    },
  },
  matchingPreferences: { mustMeetAllRequired: false, experienceYears: false, skillMatchPercentage: 60 },
};

export const areSound = ({
  customCriteria: { experience, location },
  matchingPreferences,
}: AiCriteria): boolean =>
  isWholeUpTo(MAX_YEARS, experience.minYears) &&
  isWholeUpTo(MAX_YEARS, experience.preferredYears) &&
  isWholeUpTo(100, location.travelPercentage) &&
  isWholeUpTo(100, matchingPreferences.skillMatchPercentage);
