import { EVENT_UID_SUFFIX } from '@muster/contracts';
import { settings } from '@muster/server/runtime';
import ical, { ICalEventStatus } from 'ical-generator';
import type { InterviewRecord } from '../calendar/interview';

const REFRESH_SECONDS = 15 * 60;

// ical-generator does not escape a calendar's name.
const oneLine = (text: string): string => text.replace(/\p{Cc}+/gu, ' ');

/** It holds only names, so it suits any language. The team's notes stay out, since outside services fetch it. */
export function feedFileOf(companyName: string, interviews: InterviewRecord[]): string {
  const calendar = ical({
    name: oneLine(`Muster · ${companyName}`),
    prodId: { company: 'Muster', product: 'Muster' },
    ttl: REFRESH_SECONDS,
  });
  for (const { _id, revisions, zoomLink, location, ...interview } of interviews) {
    const url = `${settings().PUBLIC_URL}/calendar?interview=${_id}`;
    calendar.createEvent({
      // As in the invitation, so that a calendar which has both can tell that they are one event.
      id: _id + EVENT_UID_SUFFIX,
      sequence: Math.max(0, revisions.length - 1),
      stamp: new Date(revisions.at(-1)?.at ?? interview.createdAt),
      start: interview.startsAt,
      end: interview.endsAt,
      status: ICalEventStatus.CONFIRMED,
      summary: oneLine(`${interview.applicantName} · ${interview.jobTitle}`),
      location: oneLine(zoomLink ?? location) || null,
      description: url,
      url,
    });
  }
  return `${calendar.toString()}\r\n`;
}
