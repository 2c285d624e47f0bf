import type { Interview, Language, SlotOffer } from '@muster/contracts';
import { settings } from '@muster/server/runtime';
import { fullName, type Letter } from '../mail/letter';
import { formatSpan, wordingIn, type Translate } from '../mail/wording';
import { invitationTo, type Participants } from './invitation';

type Meeting = SlotOffer | Interview;
type Detail = [label: string, value: string];

const wordingFor = (
  language: Language,
  { applicantName, jobTitle }: Meeting,
  { companyName }: Participants,
): Translate => wordingIn(language, { applicantName, jobTitle, companyName });

const detailsOf = (t: Translate, { jobTitle, duration, type }: Meeting): Detail[] => [
  [t('details.job'), jobTitle],
  [t('details.duration'), t('minutes', { count: duration })],
  [t('details.type'), t(`interviewType.${type}`)],
];

const whenIn = (language: Language, timeZone: string, { startTime, endTime }: Interview): Detail => [
  wordingIn(language)('details.when'),
  formatSpan(startTime, endTime, language, timeZone),
];

const toCandidate = ({
  companyName,
  candidate,
  interviewer,
  language,
}: Participants): Omit<Letter, 'subject' | 'body'> => ({
  language,
  companyName,
  to: candidate,
  replyTo: interviewer ?? undefined,
});

const applicantButton = (t: Translate, { applicantId }: Meeting): Letter['button'] => ({
  label: t('openApplicant'),
  url: `${settings().PUBLIC_URL}/applicants/${applicantId}`,
});

export function offerLetter(offer: SlotOffer, people: Participants): Letter {
  const t = wordingFor(people.language, offer, people);
  return {
    ...toCandidate(people),
    subject: t('slotOffer.subject'),
    body: t('slotOffer.body'),
    details: detailsOf(t, offer),
    button: { label: t('slotOffer.button'), url: offer.schedulingLink },
  };
}

export function confirmationLetter(interview: Interview, people: Participants): Letter {
  const t = wordingFor(people.language, interview, people);
  const { interviewer } = people;
  const host: Detail[] = interviewer ? [[t('details.interviewer'), fullName(interviewer)]] : [];
  return {
    ...toCandidate(people),
    subject: t('confirmation.subject'),
    body: t('confirmation.body'),
    details: [
      whenIn(people.language, interview.candidateTimeZone ?? interview.timeZone, interview),
      ...detailsOf(t, interview),
      ...host,
    ],
    closing: interviewer ? t('confirmation.next') : undefined,
    invitation: invitationTo(interview, people),
  };
}

// Someone who has left the company hears no more of its candidates, so these two may be null.

export function otherTimesLetter(offer: SlotOffer, people: Participants): Letter | null {
  if (!people.interviewer) return null;
  const { language } = people.interviewer.preferences;
  const t = wordingFor(language, offer, people);
  return {
    language,
    to: people.interviewer,
    replyTo: people.candidate,
    subject: t('otherTimes.subject'),
    body: t('otherTimes.body'),
    button: applicantButton(t, offer),
  };
}

export function bookedLetter(interview: Interview, people: Participants): Letter | null {
  if (!people.interviewer) return null;
  const { language, timezone } = people.interviewer.preferences;
  const t = wordingFor(language, interview, people);
  return {
    language,
    to: people.interviewer,
    replyTo: people.candidate,
    subject: t('booked.subject'),
    body: t('booked.body'),
    details: [whenIn(language, timezone, interview), ...detailsOf(t, interview)],
    button: applicantButton(t, interview),
    closing: t('booked.next'),
    invitation: invitationTo(interview, people),
  };
}
