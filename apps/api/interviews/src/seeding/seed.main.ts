// Stores the past interviews of made-up applicants. It makes no events, so nobody is invited.
import type { SeededInterview, SeededOutcome } from '@muster/contracts';
import { writeInBulk } from '@muster/server/database';
import { MINUTE_MS } from '@muster/time';
import { interviewCollection, type InterviewRecord } from '../calendar/interview';
import { newLink, offerCollection, type OfferRecord } from '../offers/offer';

type Line = SeededOutcome & { timeZone: string };

function recordsOf(
  { startsAt, bookedAt, scoredBy, ...seeded }: SeededInterview,
  { job, timeZone }: Line,
): [OfferRecord, InterviewRecord] {
  const span = { start: startsAt, end: startsAt + seeded.duration * MINUTE_MS };
  const meeting = {
    ...seeded,
    companyId: job.company,
    jobId: job._id,
    jobTitle: job.title,
    location: '',
    notes: '',
    pastedLink: '',
    timeZone,
    createdAt: new Date(bookedAt),
    version: 1,
  };
  const offer: OfferRecord = {
    ...meeting,
    ...newLink(),
    staffing: 'panel',
    companyName: job.companyName,
    language: job.language,
    status: 'booked',
    isAutomatic: false,
    period: span,
    slots: [],
    expiresAt: new Date(span.end),
  };
  const interview: InterviewRecord = {
    ...meeting,
    offerId: offer._id,
    status: 'held',
    startsAt: new Date(span.start),
    endsAt: new Date(span.end),
    timing: 1,
    video: { source: 'none', state: 'ready' },
    revisions: [],
    scoredAt: Object.fromEntries(scoredBy.map((userId) => [userId, new Date(span.end)])),
  };
  return [offer, interview];
}

await writeInBulk<Line>('interviews', async (lines, stored) => {
  for await (const line of lines) {
    const records = line.interviews.map((seeded) => recordsOf(seeded, line));
    if (records.length === 0) continue;
    await stored(offerCollection).insertMany(records.map(([offer]) => offer));
    await stored(interviewCollection).insertMany(records.map(([, interview]) => interview));
  }
});
