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

/** One recipient, with the words and the zone that they read in. */
export interface Reader {
  t: Translate;
  envelope: Pick<Letter, 'language' | 'companyName' | 'to' | 'replyTo'>;
  when(times: { startTime: string; endTime: string }): string;
}

function readerOf(envelope: Reader['envelope'], timeZone: string, words: Record<string, string>): Reader {
  const { language }: { language: Language } = envelope;
  return {
    t: wordingIn(language, words),
    envelope,
    when: ({ startTime, endTime }) => formatSpan(startTime, endTime, language, timeZone),
  };
}

export const candidateReader = (
  {
    applicantName,
    jobTitle,
    timeZone,
    candidateTimeZone,
  }: Subject & { timeZone: string; candidateTimeZone?: string },
  { language, companyName, candidate, organizer }: People,
): Reader =>
  readerOf({ language, companyName, to: candidate, replyTo: organizer }, candidateTimeZone ?? timeZone, {
    applicantName,
    jobTitle,
    companyName,
  });

export const memberReader = (
  { applicantName, jobTitle }: Subject,
  { companyName, candidate }: People,
  member: Member,
): Reader =>
  readerOf(
    { language: member.preferences.language, to: member, replyTo: candidate.email ? candidate : undefined },
    member.preferences.timezone,
    { applicantName, jobTitle, companyName },
  );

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
