import { expect, test } from '@jest/globals';
import { eventually, mailTo, NURSE_JOB, schedulingLinkIn, tokenOf, windowIn } from '@muster/testing';
import { ID, visitor } from './client';

const day = (isWorking: boolean) => ({ isWorking, timeSlots: [{ startTime: '09:00', endTime: '17:00' }] });

const AVAILABILITY = {
  workingHours: {
    ...Object.fromEntries(
      ['monday', 'tuesday', 'wednesday', 'thursday', 'friday'].map((name) => [name, day(true)]),
    ),
    saturday: day(false),
    sunday: day(false),
  },
  dateOverrides: {},
  bufferBetweenMeetings: 15,
  defaultMeetingDuration: 30,
  autoSchedule: false,
  zoomSettings: { enabled: true, createAutomatically: true },
};

export function interviews(made) {
  const names = { applicantName: 'Amara Okafor', jobTitle: NURSE_JOB.title };
  const subject = () => ({ applicantId: made.applicant._id, jobId: made.jobId });

  test('availability starts from its defaults, and is saved whole', async () => {
    const at = made.companyId;
    expect(await made.data('GET /interviews/availability/{}', { at })).toMatchObject({
      availability: AVAILABILITY,
    });
    const body = {
      ...AVAILABILITY,
      dateOverrides: { [windowIn(20).date]: day(false) },
      bufferBetweenMeetings: 30,
    };
    expect(await made.data('PUT /interviews/availability/{}', { at, body })).toMatchObject({
      availability: body,
    });
  });

  test('an interview is scheduled, listed on its date, and deleted', async () => {
    const { date } = windowIn(2);
    const dateTime = `${date}T15:00:00.000Z`;
    const body = { ...subject(), dateTime, duration: 60, type: 'inPerson', notes: '' };
    const interview = await made.data('POST /interviews/schedule', { body });
    const card = { id: ID, ...names, startTime: dateTime, duration: 60, type: 'inPerson' };
    expect(interview).toMatchObject(card);
    expect(await made.data('GET /interviews/date/{}', { at: date })).toMatchObject([card]);

    await made.call('DELETE /interviews/{}', { at: interview.id });
    expect(await made.data('GET /interviews/date/{}', { at: date })).toEqual([]);
  });

  test('a candidate asks for other times, and then books one by its index', async () => {
    const offer = async (availableSlots: object[], earlier = '') => {
      await made.call('POST /interviews/schedule/ai', {
        body: { ...subject(), availableSlots, type: 'video' },
      });
      return eventually(async () => {
        const link = tokenOf(
          schedulingLinkIn(await mailTo(made.applicant.personalInfo.email, /^Choose a time/)),
        );
        expect(link).not.toBe(earlier);
        return link;
      });
    };
    const first = await offer(Array.from({ length: 14 }, (_, days) => windowIn(days, '09:00', '17:00')));
    await visitor.call('POST /interviews/slots/request-new/{}', { at: first });

    const hours = windowIn(3, '09:00', '10:30');
    const { date } = hours;
    const at = await offer([hours], first);
    expect(await visitor.data('GET /interviews/slots/{}', { at })).toMatchObject({
      ...names,
      slots: [
        { date, startTime: '09:00', endTime: '09:30', duration: 30, type: 'video' },
        { date, startTime: '10:00', endTime: '10:30', duration: 30, type: 'video' },
      ],
    });
    await visitor.call('POST /interviews/slots/confirm/{}', { at, body: { slotIndex: 1 } });
    expect(await made.data('GET /interviews/date/{}', { at: date })).toMatchObject([
      { ...names, startTime: `${date}T10:00:00.000Z` },
    ]);
    expect(await visitor.refusal('GET /interviews/slots/{}', { at: 'unknown' })).toMatch(
      /^404 .*invalid or has expired/,
    );
  });
}
