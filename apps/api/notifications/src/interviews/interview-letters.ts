import type { Interview, SlotOffer } from '@muster/contracts';
import { settings } from '@muster/server/runtime';
import { fullName, type Letter } from '../mail/letter';
import { formatSpan, t } from '../mail/wording';
import { invitationTo, type Participants } from './invitation';

type Meeting = SlotOffer | Interview;

const valuesOf = (
  { applicantName, jobTitle }: Meeting,
  { companyName }: Participants,
): Record<string, string> => ({
  applicantName,
  jobTitle,
  companyName,
});

const detailsOf = ({ jobTitle, duration, type }: Meeting): [string, string][] => [
  [t('details.job'), jobTitle],
  [t('details.duration'), t('minutes', { count: duration })],
  [t('details.type'), t(`interviewType.${type}`)],
];

const whenIn = (timeZone: string, { startTime, endTime }: Interview): [string, string] => [
  t('details.when'),
  formatSpan(startTime, endTime, timeZone),
];

type Addressing = Pick<Letter, 'companyName' | 'to' | 'replyTo' | 'button'>;

const toCandidate = ({ companyName, candidate, interviewer }: Participants): Addressing => ({
  companyName,
  to: candidate,
  replyTo: interviewer,
});

const toInterviewer = (
  { applicantId }: Meeting,
  { companyName, candidate, interviewer }: Participants,
): Addressing => ({
  companyName,
  to: interviewer,
  replyTo: candidate,
  button: { label: t('openApplicant'), url: `${settings().PUBLIC_URL}/applicants/${applicantId}` },
});

export const offerLetter = (offer: SlotOffer, people: Participants): Letter => ({
  ...toCandidate(people),
  subject: t('slotOffer.subject', valuesOf(offer, people)),
  body: t('slotOffer.body', valuesOf(offer, people)),
  details: detailsOf(offer),
  button: { label: t('slotOffer.button'), url: offer.schedulingLink },
});

export const otherTimesLetter = (offer: SlotOffer, people: Participants): Letter => ({
  ...toInterviewer(offer, people),
  subject: t('otherTimes.subject', valuesOf(offer, people)),
  body: t('otherTimes.body', valuesOf(offer, people)),
});

export const confirmationLetter = (interview: Interview, people: Participants): Letter => ({
  ...toCandidate(people),
  subject: t('confirmation.subject', valuesOf(interview, people)),
  body: t('confirmation.body', valuesOf(interview, people)),
  details: [
    whenIn(interview.candidateTimeZone ?? interview.timeZone, interview),
    ...detailsOf(interview),
    [t('details.interviewer'), fullName(people.interviewer)],
  ],
  closing: t('confirmation.next'),
  invitation: invitationTo(interview, people),
});

export const bookedLetter = (interview: Interview, people: Participants): Letter => ({
  ...toInterviewer(interview, people),
  subject: t('booked.subject', valuesOf(interview, people)),
  body: t('booked.body', valuesOf(interview, people)),
  details: [whenIn(interview.timeZone, interview), ...detailsOf(interview)],
  closing: t('booked.next'),
  invitation: invitationTo(interview, people),
});
