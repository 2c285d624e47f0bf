import { apiQuery, useQuery } from '@muster/web/api';
import { LANGUAGE_NAMES, useFormat } from '@muster/web/i18n';
import { useStageName } from '@muster/web/ui';
import { useColleagues } from '../colleagues';
import { useJobWords } from '../describe-job';
import { isChosen } from '../form/board-choice';
import { toTexts, type JobValues } from '../form/job-values';
import { useMatchingFacts, type Fact } from '../matching/matching-facts';
import { useStrings } from '../strings';
import type { JobField } from './changes';

const listed = (parts: (string | false)[], separator = ', '): string => parts.filter(Boolean).join(separator);

const inLines = (facts: Fact[]): string => facts.map(({ label, value }) => `${label}: ${value}`).join('\n');

/** A parsed document is inert: it runs and loads nothing. */
const withoutMarkup = (html: string): string =>
  new DOMParser()
    .parseFromString(html.replace(/<\/(p|h\d)>|<br\s*\/?>/g, '$&\n'), 'text/html')
    .body.textContent.trim();

/** Each field's value as text, to set two versions side by side. */
export function useFieldWords(): (values: JobValues) => Record<JobField, string> {
  const t = useStrings();
  const format = useFormat();
  const words = useJobWords();
  const facts = useMatchingFacts();
  const stageName = useStageName();
  const colleagues = useColleagues().data ?? [];
  const boards = useQuery(apiQuery('GET /job-distribution/boards')).data?.data ?? [];
  const amount = (text: string): number | undefined => (text ? Number(text) : undefined);

  return ({ location: { type: workType, ...address }, salary, ...values }) => ({
    title: values.title,
    department: values.department,
    type: t(`jobType.${values.type}`),
    language: LANGUAGE_NAMES[values.language],
    description: withoutMarkup(values.description),
    location: listed([workType && t(`workType.${workType}`), ...Object.values(address)]),
    salary: listed([
      words.pay({ salary: { ...salary, min: amount(salary.min), max: amount(salary.max) } }),
      !salary.showSalary && t('fields.hiddenSalary'),
    ]),
    requirements: listed(toTexts(values.requirements), '\n'),
    responsibilities: listed(toTexts(values.responsibilities), '\n'),
    benefits: listed(toTexts(values.benefits), '\n'),
    skills: listed(values.skills),
    experience: values.experience && t(`experience.${values.experience}`),
    education: values.education && t(`education.${values.education}`),
    screeningQuestions: values.screeningQuestions
      .map((question) => listed([question.question, ...words.question(question)], ' · '))
      .join('\n'),
    aiCriteria: values.aiCriteria ? inLines(facts.ofCriteria(values.aiCriteria)) : '',
    thresholds: inLines(facts.ofThresholds(values.thresholds)),
    contactInfo: listed(Object.values(values.contactInfo)),
    distribution: listed([
      ...boards.map((board) => isChosen(values.distribution, board) && board.name),
      values.distribution.easyApply && t('boards.easyApply'),
    ]),
    openings: values.openings,
    closingDate: values.closingDate && format.longDate(values.closingDate),
    hiringTeam: listed(colleagues.map(({ _id, name }) => values.hiringTeam.includes(_id) && name)),
    pipeline: listed(values.pipeline?.map(stageName) ?? []),
  });
}
