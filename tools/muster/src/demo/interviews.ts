import type { SlotOffer } from '@muster/contracts';
import type { Client } from '@muster/contracts/client';
import { COMPANY } from './data/company';
import type { Person } from './data/people';

/** Two interviews to a day, the second some hours after the first. */
const PER_DAY = 2;

const tokenOf = ({ schedulingLink }: SlotOffer): string =>
  schedulingLink.slice(schedulingLink.lastIndexOf('/') + 1);

async function book(candidate: Client, offer: SlotOffer, order: number): Promise<void> {
  const params = { token: tokenOf(offer) };
  const { slots } = (await candidate('GET /interviews/slots/:token', { params })).data;
  const free = slots.filter(({ available }) => available);
  const day = [...new Set(free.map(({ date }) => date))][Math.floor(order / PER_DAY)];
  const thatDay = free.filter(({ date }) => date === day);
  const slot = thatDay[Math.floor((((order % PER_DAY) + 0.4) * thatDay.length) / PER_DAY)] ?? free[0];
  if (slot)
    await candidate('POST /interviews/slots/confirm/:token', {
      params,
      body: { slotIndex: slots.indexOf(slot) },
    });
}

interface Arrangement {
  applicantId: string;
  plan: NonNullable<Person['interview']>;
  /** Its place among the demo's interviews, which spreads them over the calendar. */
  order: number;
  team: string[];
}

/** The recruiter offers times, and the candidate books through the link. Steps already taken are skipped. */
export async function arrangeInterview(
  recruiter: Client,
  candidate: Client,
  { applicantId, plan, order, team }: Arrangement,
): Promise<void> {
  const { data: sofar } = await recruiter('GET /interviews/applicant/:applicantId', {
    params: { applicantId },
  });
  if (sofar.interviews.length > 0) return;
  const isInPerson = plan.type === 'inPerson';
  const body = {
    applicantId,
    type: plan.type,
    interviewerIds: team,
    staffing: isInPerson ? 'panel' : 'pool',
    duration: isInPerson ? 60 : 45,
    location: isInPerson ? COMPANY.locations[0]?.address : '',
    videoLink: plan.type === 'video' ? `https://meet.example.com/alder-creek-${order}` : '',
  } as const;
  const offer = sofar.offer ?? (await recruiter('POST /interviews/schedule/ai', { body })).data;
  if (offer.status !== 'open') return;
  if (plan.booked) await book(candidate, offer, order);
  if (plan.note)
    await candidate('POST /interviews/slots/request-new/:token', {
      params: { token: tokenOf(offer) },
      body: { note: plan.note },
    });
}
