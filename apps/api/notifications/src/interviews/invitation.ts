import { EVENT_UID_SUFFIX, type Revision } from '@muster/contracts';
import { settings } from '@muster/server/runtime';
import ical, { ICalAttendeeStatus, ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import { nameOnOneLine, oneLine, type Letter, type Person } from '../mail/letter';

interface Invitation {
  interviewId: string;
  sequence: number;
  revision: Pick<Revision, 'startTime' | 'endTime' | 'location' | 'zoomLink' | 'at'>;
  /** Also for an interviewer who was taken off an interview that goes ahead. */
  isCancelled: boolean;
  companyName: string;
  summary: string;
  description: string;
  attendees: Person[];
}

// A quoted iCalendar parameter has no way to hold a quotation mark.
const contact = (person: Person): { name: string; email: string } => ({
  name: nameOnOneLine(person).replace(/["\\]/g, "'") || person.email,
  email: person.email,
});

/** Everyone gets the same UID, so that their calendars hold one event. Times are in UTC. */
export function invitationOf({ revision, isCancelled, ...event }: Invitation): Letter['invitation'] {
  const calendar = ical({
    method: isCancelled ? ICalCalendarMethod.CANCEL : ICalCalendarMethod.REQUEST,
    prodId: { company: 'Muster', product: 'Muster' },
  });
  calendar.createEvent({
    id: event.interviewId + EVENT_UID_SUFFIX,
    sequence: event.sequence,
    stamp: new Date(revision.at),
    start: new Date(revision.startTime),
    end: new Date(revision.endTime),
    status: isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    summary: oneLine(event.summary),
    description: event.description,
    location: oneLine(revision.zoomLink ?? revision.location) || null,
    // Not a member: their own calendar would ignore an invitation that it takes to be theirs, and they may leave.
    organizer: contact({ firstName: event.companyName, lastName: '', email: settings().MAIL_FROM }),
    // Outlook shows its reply buttons only to an attendee with RSVP.
    attendees: event.attendees
      .filter(({ email }) => email)
      .map((person) => ({ ...contact(person), rsvp: true, status: ICalAttendeeStatus.NEEDSACTION })),
  });
  return { method: isCancelled ? 'CANCEL' : 'REQUEST', content: `${calendar.toString()}\r\n` };
}
