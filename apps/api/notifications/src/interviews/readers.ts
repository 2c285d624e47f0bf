import type { InterviewType, Language } from '@muster/contracts';
import { settings } from '@muster/server/runtime';
import type { Letter } from '../mail/letter';
import { formatSpan, wordingIn, type Translate } from '../mail/wording';
import type { Member, People } from './participants';

export type Detail = [label: string, value: string];

interface Subject {
  applicantId: string;
  applicantName: string;
  jobTitle: string;
}

/** The words and the zone that someone reads in. */
export interface Reader {
  t: Translate;
  when(times: { startTime: string; endTime: string }): string;
}

export const readerOf = (
  { applicantName, jobTitle }: Subject,
  { companyName }: People,
  language: Language,
  timeZone: string,
): Reader => ({
  t: wordingIn(language, { applicantName, jobTitle, companyName }),
  when: ({ startTime, endTime }) => formatSpan(startTime, endTime, language, timeZone),
});

export function memberReader(
  subject: Subject,
  people: People,
  member: Member,
): Reader & { envelope: Pick<Letter, 'language' | 'to' | 'replyTo'> } {
  const { language, timezone } = member.preferences;
  const candidate = people.applicant.personalInfo;
  return {
    ...readerOf(subject, people, language, timezone),
    envelope: { language, to: member, replyTo: candidate.email ? candidate : undefined },
  };
}

export const formatDetails = (t: Translate, minutes: number, type: InterviewType): Detail[] => [
  [t('details.duration'), t('minutes', { count: minutes })],
  [t('details.type'), t(`interviewType.${type}`)],
];

export const filled = (details: [label: string, value: string | undefined][]): Detail[] =>
  details.filter((detail): detail is Detail => Boolean(detail[1]));

export const applicantButton = (t: Translate, { applicantId }: Subject): NonNullable<Letter['button']> => ({
  label: t('openApplicant'),
  url: `${settings().PUBLIC_URL}/applicants/${applicantId}`,
});
