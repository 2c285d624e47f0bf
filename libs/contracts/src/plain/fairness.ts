/** The categories of the United States' EEO-1 report, which New York City's bias audits use too. */
export const SEXES = ['female', 'male'] as const;
export type Sex = (typeof SEXES)[number];

export const ETHNICITIES = [
  'hispanic',
  'white',
  'black',
  'pacific-islander',
  'asian',
  'native-american',
  'two-or-more',
] as const;
export type Ethnicity = (typeof ETHNICITIES)[number];

export const DECLINED = 'declined';

/** Each includes those who got further. */
export const SELECTION_STAGES = ['shortlisted', 'interview', 'offer', 'hired'] as const;

export const FAIRNESS_MEASURES = ['score', ...SELECTION_STAGES] as const;
export type FairnessMeasure = (typeof FAIRNESS_MEASURES)[number];

/** No figure is about fewer people than this, and none changes by fewer. */
export const SMALLEST_GROUP = 5;
