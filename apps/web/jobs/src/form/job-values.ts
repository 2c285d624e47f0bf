import type { AiCriteria, Job, Routes } from '@muster/contracts';
import { DEFAULT_BOARDS, DEFAULT_COUNTRY, type Language, type Stage } from '@muster/contracts/plain';
import type { Thresholds } from '../matching/thresholds';
import {
  toQuestionBody,
  toQuestionValues,
  WORK_AUTHORISATION,
  type QuestionValues,
} from '../questions/question-values';

type Rows = { text: string }[];

/** Named as the API names them, so that the server's complaints find their fields. */
export interface JobValues {
  title: string;
  department: string;
  type: Job['type'];
  language: Language;
  description: string;
  location: Record<'address' | 'city' | 'state' | 'country' | 'zipCode', string> & {
    /** Empty for a job that was made through the API without a place. */
    type: NonNullable<Job['location']>['type'] | '';
  };
  salary: Record<'min' | 'max' | 'currency', string> &
    Pick<NonNullable<Job['salary']>, 'type' | 'showSalary'>;
  requirements: Rows;
  responsibilities: Rows;
  benefits: Rows;
  skills: string[];
  experience: NonNullable<Job['experience']> | '';
  education: NonNullable<Job['education']> | '';
  screeningQuestions: QuestionValues[];
  /** Null until someone sets them: even the default criteria hold a gate. */
  aiCriteria: AiCriteria | null;
  thresholds: Thresholds;
  contactInfo: Record<'name' | 'email' | 'phone', string>;
  distribution: { jobBoards: string[]; googleForJobs: boolean; easyApply: boolean };
  openings: string;
  closingDate: string;
  hiringTeam: string[];
  /** Null leaves a new job with the company's default. */
  pipeline: Stage[] | null;
  stageMoves: Record<string, string>;
}

export type JobBody = Routes['POST /jobs']['input']['body'];

const NO_PLACE: JobValues['location'] = {
  type: '',
  address: '',
  city: '',
  state: '',
  country: '',
  zipCode: '',
};
const NO_SALARY: JobValues['salary'] = {
  min: '',
  max: '',
  currency: 'USD',
  type: 'annual',
  showSalary: true,
};
const NO_CONTACT: JobValues['contactInfo'] = { name: '', email: '', phone: '' };

export const toRows = (texts: string[]): Rows => (texts.length > 0 ? texts : ['']).map((text) => ({ text }));
export const toTexts = (rows: Rows): string[] => rows.map(({ text }) => text.trim()).filter(Boolean);

/** What a new job takes from the company and its last job. */
export type Habits = Partial<Pick<JobValues, 'location'> & { currency: string; jobBoards: string[] }>;

export const blankJob = (authorId: string, language: Language, habits: Habits = {}): JobValues => ({
  title: '',
  department: '',
  type: 'full-time',
  language,
  description: '',
  location: habits.location ?? { ...NO_PLACE, type: 'onsite', country: DEFAULT_COUNTRY },
  salary: { ...NO_SALARY, currency: habits.currency ?? NO_SALARY.currency },
  requirements: toRows([]),
  responsibilities: toRows([]),
  benefits: toRows([]),
  skills: [],
  experience: '',
  education: '',
  screeningQuestions: [WORK_AUTHORISATION],
  aiCriteria: null,
  thresholds: {},
  contactInfo: NO_CONTACT,
  distribution: { jobBoards: habits.jobBoards ?? DEFAULT_BOARDS, googleForJobs: true, easyApply: true },
  openings: '1',
  closingDate: '',
  hiringTeam: [authorId],
  pipeline: null,
  stageMoves: {},
});

export const toValues = (job: Job): JobValues => ({
  title: job.title,
  department: job.department,
  type: job.type,
  language: job.language,
  description: job.description,
  location: job.location ?? NO_PLACE,
  salary: {
    ...NO_SALARY,
    ...job.salary,
    min: String(job.salary?.min ?? ''),
    max: String(job.salary?.max ?? ''),
  },
  requirements: toRows(job.requirements),
  responsibilities: toRows(job.responsibilities),
  benefits: toRows(job.benefits),
  skills: job.skills,
  experience: job.experience ?? '',
  education: job.education ?? '',
  screeningQuestions: job.screeningQuestions.map(toQuestionValues),
  aiCriteria: job.aiCriteria ?? null,
  thresholds: job.thresholds ?? {},
  contactInfo: { ...NO_CONTACT, ...job.contactInfo },
  distribution: {
    jobBoards: job.distribution?.enabled ? job.distribution.jobBoards : [],
    googleForJobs: job.distribution?.googleForJobs ?? true,
    easyApply: job.distribution?.easyApply ?? true,
  },
  openings: String(job.openings),
  closingDate: job.closingDate ?? '',
  hiringTeam: job.hiringTeam,
  pipeline: job.pipeline,
  stageMoves: {},
});

export const isUnitedStates = (country: string): boolean =>
  /^(usa?|unitedstates(ofamerica)?)$/i.test(country.replace(/[\s.]/g, ''));

export const askedIn = (country: string, questions: QuestionValues[]): QuestionValues[] =>
  questions.filter(({ onlyInUnitedStates }) => !onlyInUnitedStates || isUnitedStates(country));

export function toBody({ stageMoves, location, thresholds, distribution, ...values }: JobValues): JobBody {
  return {
    ...values,
    location: Object.values(location).some(Boolean)
      ? { ...location, type: location.type || 'onsite' }
      : undefined,
    requirements: toTexts(values.requirements),
    responsibilities: toTexts(values.responsibilities),
    benefits: toTexts(values.benefits),
    screeningQuestions: askedIn(location.country, values.screeningQuestions).map(toQuestionBody),
    // An update keeps what is left out, so going back to the company's takes a blank.
    thresholds: {
      automatchThreshold: thresholds.automatchThreshold ?? null,
      autoRejectThreshold: thresholds.autoRejectThreshold ?? null,
      enableAutoApprove: thresholds.enableAutoApprove ?? null,
      enableAutoReject: thresholds.enableAutoReject ?? null,
    },
    distribution: {
      ...distribution,
      enabled: distribution.jobBoards.length > 0,
      // Unticking a board and ticking it again is no change.
      jobBoards: distribution.jobBoards.toSorted(),
    },
    pipeline: values.pipeline ?? undefined,
  };
}
