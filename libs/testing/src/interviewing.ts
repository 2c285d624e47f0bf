import assert from 'node:assert/strict';
import ICAL from 'ical.js';
import { eventually } from './eventually';
import { newCompany, tokenOf, uniqueEmail, windowIn } from './hiring';
import { attachmentOf } from './mail';
import { http, withDatabase } from './stack';

/** A time some days from now, in UTC. */
export const timeIn = (days: number, time = '10:00') => `${windowIn(days).date}T${time}:00.000Z`;

/** What the holder of a scheduling link can do. */
export function candidateAt(link: string) {
  const post = (action, body) => http('POST', `/interviews/slots/${action}/${tokenOf(link)}`, { body });
  return {
    view: () => http('GET', `/interviews/slots/${tokenOf(link)}`),
    confirm: (slotIndex: number, timeZone?: string) => post('confirm', { slotIndex, timeZone }),
    move: (slotIndex: number) => post('move', { slotIndex }),
    cancel: (note?: string) => post('cancel', { note }),
    askForOtherTimes: (note?: string, timeZone?: string) => post('request-new', note && { note, timeZone }),
  };
}

/** A company with a job, whose applicants are entered by hand, which spares reading a resume. */
export async function newInterviewing(details = {}) {
  const company = await newCompany(details);
  const { call } = company;
  const job = await company.publishJob();
  const enter = async (person = {}) => {
    const personalInfo = { firstName: 'Amara', lastName: 'Okafor', email: uniqueEmail(), ...person };
    return (await call('POST /applicants', { body: { personalInfo, position: { jobId: job._id } } })).data;
  };
  const applicant = await enter();
  const concerns = async () => (await call('GET /interviews/concerns')).data;
  return {
    ...company,
    job,
    applicant,
    enter,
    concerns,
    untilConcerns: (...kinds: string[]) =>
      eventually(async () => {
        const open = await concerns();
        assert.equal(
          open
            .map(({ kind }) => kind)
            .sort()
            .join(),
          kinds.join(),
        );
        return open;
      }),
    saveAvailability: (body = {}) =>
      call('PUT /interviews/availability/:companyId', { params: { companyId: company.company._id }, body }),
    async offer(body = {}) {
      const { data } = await call('POST /interviews/schedule/ai', {
        body: { applicantId: applicant._id, ...body },
      });
      return { ...data, ...candidateAt(data.schedulingLink) };
    },
    async schedule(dateTime: string, body = {}) {
      const { data } = await call('POST /interviews/schedule', {
        body: { applicantId: applicant._id, dateTime, ...body },
      });
      const params = { interviewId: data._id };
      const { schedulingLink = '' } = (await call('GET /interviews/:interviewId', { params })).data;
      return { ...data, params, candidate: candidateAt(schedulingLink) };
    },
  };
}

/** Read by a parser other than the library that wrote it. */
export async function invitationIn(mail) {
  const text = await attachmentOf(mail, 'invite.ics');
  const calendar = new ICAL.Component(ICAL.parse(text));
  const component = calendar.getFirstSubcomponent('vevent') ?? undefined;
  const event = new ICAL.Event(component);
  return {
    text,
    method: calendar.getFirstPropertyValue('method'),
    status: component?.getFirstPropertyValue('status'),
    uid: event.uid,
    sequence: event.sequence,
    start: event.startDate.toJSDate().toISOString(),
    end: event.endDate.toJSDate().toISOString(),
    summary: event.summary,
    description: event.description,
    location: event.location,
    organizer: event.organizer.toLowerCase(),
    attendees: event.attendees.map((attendee) => String(attendee.getFirstValue()).toLowerCase().slice(7)),
  };
}

/** Makes a company's delayed tasks due now, as if their time had come, and waits until they are done. */
export const hurry = (service: string, queue: string, companyId: string) =>
  withDatabase(`muster_${service}`, async (database) => {
    const tasks = database.collection('tasks');
    const waiting = await tasks.find({ queue, 'context.companyId': companyId }).toArray();
    const theirs = { _id: { $in: waiting.map(({ _id }) => _id) } };
    await tasks.updateMany(theirs, { $set: { dispatchAt: new Date() } });
    await eventually(async () => assert.equal(await tasks.countDocuments(theirs), 0));
    return waiting.map(({ dispatchAt }) => dispatchAt.toISOString()).sort();
  });
