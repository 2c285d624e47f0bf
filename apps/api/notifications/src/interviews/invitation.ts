import type { Interview, Language, Preferences } from '@muster/contracts';
import { settings } from '@muster/server/runtime';
import ical, { ICalAttendeeStatus, ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import { fullName, oneLine, type Person } from '../mail/letter';
import { wordingIn } from '../mail/wording';

export interface Participants {
  companyName: string;
  candidate: Person;
  /** The one that the candidate applied in. */
  language: Language;
  /** Null once they have left the company. */
  interviewer: (Person & { preferences: Preferences['preferences'] }) | null;
}

// A quoted iCalendar parameter has no way to hold a quotation mark.
const contact = (person: Person): { name: string; email: string } => ({
  name: fullName(person).replace(/["\\]/g, "'"),
  email: person.email,
});

/** Everyone gets the same UID, so that their calendars hold one event. Times are in UTC. */
export function invitationTo(
  interview: Interview,
  { companyName, candidate, interviewer, language }: Participants,
): string {
  const t = wordingIn(language);
  const calendar = ical({
    method: ICalCalendarMethod.REQUEST,
    prodId: { company: 'Muster', product: 'Muster' },
  });
  calendar.createEvent({
    id: `${interview._id}@muster`,
    start: new Date(interview.startTime),
    end: new Date(interview.endTime),
    status: ICalEventStatus.CONFIRMED,
    summary: oneLine(
      t('invitationTitle', {
        applicantName: interview.applicantName,
        jobTitle: interview.jobTitle,
        companyName,
      }),
    ),
    description: t(`interviewType.${interview.type}`),
    organizer: contact(interviewer ?? { firstName: companyName, lastName: '', email: settings().MAIL_FROM }),
    // Outlook shows its reply buttons only to an attendee with RSVP.
    attendees: [candidate, interviewer]
      .filter((person) => person !== null)
      .map((person) => ({
        ...contact(person),
        rsvp: true,
        status: ICalAttendeeStatus.NEEDSACTION,
      })),
  });
  return `${calendar.toString()}\r\n`;
}
