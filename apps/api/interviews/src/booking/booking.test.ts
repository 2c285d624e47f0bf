import { expect, test } from '@jest/globals';
import { eventually, mailTo, newInterviewing, timeIn, windowIn, withDatabase } from '@muster/testing';

const free = ({ body }) => body.data.slots.filter(({ available }) => available);

test('without windows, slots come from the default hours in the company’s zone', async () => {
  const { offer } = await newInterviewing({ timeZone: 'Asia/Kolkata' });
  const { body } = await (await offer({ notes: 'Ask about nights' })).view();
  expect(body.data).toMatchObject({
    applicantName: 'Amara Okafor',
    jobTitle: 'Registered Nurse',
    companyName: 'Harbor Clinic',
  });
  expect(JSON.stringify(body)).not.toMatch(/applicantId|nights/);

  expect(body.data.slots.length).toBeGreaterThan(90);
  const odd = body.data.slots.filter(
    ({ date, startTime, endTime, startsAt, duration }) =>
      [0, 6].includes(new Date(date).getUTCDay()) ||
      startTime < '09:00' ||
      endTime > '17:00' ||
      duration !== 30 ||
      Date.parse(startsAt) !== Date.parse(`${date}T${startTime}+05:30`),
  );
  expect(odd).toEqual([]);
});

test('a booking shows on its day in the zone asked for, and moves the applicant on', async () => {
  const { call, offer, applicant } = await newInterviewing({ timeZone: 'Pacific/Honolulu' });
  const day = windowIn(4, '20:00', '21:00');
  const link = await offer({ availableSlots: [day], duration: 60, type: 'phone' });
  expect((await link.confirm(0)).body.data).toMatchObject({ status: 'booked', booking: { duration: 60 } });

  const onDay = async (query = {}) =>
    (await call('GET /interviews/date/:date', { params: { date: day.date }, query })).data;
  expect(await onDay()).toMatchObject([
    { applicantName: 'Amara Okafor', startTime: link.slots[0].startsAt, duration: 60, type: 'phone' },
  ]);
  expect(await onDay({ timeZone: 'UTC' })).toEqual([]);
  await eventually(async () => {
    const { data } = await call('GET /applicants/:id', { params: { id: applicant._id } });
    expect(data.status.current).toBe('interview');
  });
});

test('candidates who confirm overlapping times together get one interview, and the others fresh times', async () => {
  const { call, enter, offer } = await newInterviewing();
  const links = await Promise.all(
    ['09:00', '09:00', '09:00', '09:10', '09:20', '09:29'].map(async (start) =>
      offer({ applicantId: (await enter())._id, availableSlots: [windowIn(3, start)] }),
    ),
  );
  const answers = await Promise.all(links.map((link) => link.confirm(0)));

  expect(answers.map(({ body }) => body.code ?? 'booked').sort()).toEqual([
    ...Array(5).fill('SLOT_TAKEN'),
    'booked',
  ]);
  expect((await call('GET /interviews/upcoming')).data).toHaveLength(1);

  const loser = links[answers.findIndex(({ status }) => status === 409)];
  const { slots } = (await loser.view()).body.data;
  expect(slots.slice(0, loser.slots.length).map(({ startsAt }) => startsAt)).toEqual(
    loser.slots.map(({ startsAt }) => startsAt),
  );
  expect(slots[0].available).toBe(false);
  expect((await loser.confirm(slots.findLastIndex(({ available }) => available))).status).toBe(200);
});

test('someone who applied to two jobs cannot be booked for both at once', async () => {
  const { call, applicant, publishJob, addMember, offer, schedule } = await newInterviewing();
  const [job, colleague] = await Promise.all([publishJob(), addMember('interviewer')]);
  const { data: second } = await call('POST /applicants', {
    body: { personalInfo: applicant.personalInfo, position: { jobId: job._id } },
  });
  const other = { applicantId: second._id, interviewerIds: [colleague.user._id] };
  const availableSlots = [windowIn(3)];
  const links = [await offer({ availableSlots }), await offer({ ...other, availableSlots })];
  const answers = await Promise.all(links.map((link) => link.confirm(0)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);

  await schedule(`${windowIn(4).date}T10:00:00.000000000001`);
  await expect(schedule(timeIn(4), other)).rejects.toThrow('The applicant has another interview then');
});

test('a time that comes free is added behind those already shown', async () => {
  const { call, enter, offer, schedule } = await newInterviewing();
  const { params } = await schedule(timeIn(3, '09:00'), { applicantId: (await enter())._id });
  const link = await offer({ availableSlots: [windowIn(3, '09:00', '11:00')] });
  await call('DELETE /interviews/:interviewId', { params });

  expect(free(await link.view()).map(({ startTime }) => startTime)).toEqual(['09:45', '10:30', '09:00']);
  expect((await link.confirm(0)).body.data.booking.startTime).toBe(timeIn(3, '09:45'));
});

test('a double click books once, and a link books only once', async () => {
  const { call, offer } = await newInterviewing();
  const link = await offer({ availableSlots: [windowIn(3)] });
  expect([(await link.confirm(99)).body.code, (await link.move(0)).body.code]).toEqual([
    'UNKNOWN_SLOT',
    'NOT_BOOKED',
  ]);

  const answers = await Promise.all([1, 2, 3].map(() => link.confirm(1)));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect((await link.confirm(2)).body.code).toBe('ALREADY_BOOKED');
  expect((await call('GET /interviews/upcoming')).data).toHaveLength(1);
});

test('notice, cap and an interviewer’s own hours are checked again at booking', async () => {
  const { call, enter, offer, schedule, saveAvailability } = await newInterviewing();
  await expect(offer({ availableSlots: [windowIn(-2)] })).rejects.toMatchObject({ code: 'NO_SLOTS' });
  const link = await offer({ availableSlots: [2, 5, 6, 7].map((days) => windowIn(days, '09:00', '09:30')) });

  const { data } = await saveAvailability({ minimumNotice: 3 * 24 * 60, dailyCap: 1 });
  await schedule(timeIn(5, '15:00'), { applicantId: (await enter())._id });
  const open = { isWorking: true, timeSlots: [{ startTime: '10:00', endTime: '11:00' }] };
  const dateOverrides = Object.fromEntries([2, 5, 7].map((days) => [windowIn(days).date, open]));
  dateOverrides[windowIn(6).date] = { isWorking: false, timeSlots: [] };
  const { workingHours } = data.availability;
  await call('PUT /interviews/me', {
    body: { hours: { timeZone: 'Africa/Lagos', workingHours, dateOverrides } },
  });

  for (const index of [0, 1, 2]) expect((await link.confirm(index)).body.code).toBe('SLOT_TAKEN');
  expect((await link.confirm(3)).status).toBe(200);
});

test('a pool is shared out evenly, and a panel needs everyone', async () => {
  const { call, user, addMember, enter, offer } = await newInterviewing();
  const colleague = await addMember('interviewer');
  const interviewerIds = [user._id, colleague.user._id];
  const book = async (days, staffing) => {
    const availableSlots = [windowIn(days, '09:00', '09:30')];
    return (
      await offer({ applicantId: (await enter())._id, availableSlots, interviewerIds, staffing })
    ).confirm(0);
  };
  for (const days of [3, 4, 5, 5, 6, 7]) expect((await book(days, 'pool')).status).toBe(200);
  await expect(book(5, 'pool')).rejects.toMatchObject({ code: 'NO_SLOTS' });
  await expect(book(3, 'panel')).rejects.toMatchObject({ code: 'NO_SLOTS' });
  expect((await book(8, 'panel')).body.data.booking.interviewers).toEqual(['Rita Moreno', 'Sam Ito']);

  for (const interviewerId of interviewerIds)
    expect((await call('GET /interviews', { query: { interviewerId } })).page.total).toBe(4);
  expect((await colleague.call('GET /interviews')).page.total).toBe(4);
});

test('a candidate moves and cancels from the same link, until the notice', async () => {
  const { call, offer, saveAvailability, untilConcerns, schedule } = await newInterviewing();
  const link = await offer({ availableSlots: [windowIn(3)] });
  expect(free(await link.confirm(0)).map(({ startTime }) => startTime)).toEqual(['09:45', '10:30', '11:15']);
  for (const { body } of await Promise.all([link.move(1), link.move(1)]))
    expect(body.data.booking.startTime).toBe(timeIn(3, '09:45'));

  await saveAvailability({ changeNotice: 5 * 24 * 60 });
  expect(free(await link.view())).toEqual([]);
  for (const { body } of [await link.move(2), await link.cancel()])
    expect(body.code).toBe('TOO_LATE_TO_CHANGE');

  await saveAvailability({ changeNotice: 60 });
  expect((await link.cancel('I am ill')).body.data.status).toBe('cancelled');
  expect((await call('GET /interviews/upcoming')).data).toEqual([]);
  expect(await untilConcerns('candidate-cancelled')).toMatchObject([{ note: 'I am ill' }]);

  const { candidate } = await schedule(timeIn(30));
  await untilConcerns();
  const { slots } = (await candidate.view()).body.data;
  expect(slots[0].date >= windowIn(23).date).toBe(true);
  expect((await candidate.move(0)).body.data.booking.startTime).toBe(slots[0].startsAt);
});

test('a link ends when it is replaced, withdrawn or past its last day', async () => {
  const { call, offer } = await newInterviewing();
  const [replaced, withdrawn] = [await offer(), await offer()];
  expect((await replaced.view()).body.message).toMatch(/^This link is either invalid or has expired/);
  await call('DELETE /interviews/offers/:offerId', { params: { offerId: withdrawn._id } });
  expect((await withdrawn.confirm(0)).status).toBe(404);

  const expired = await offer({ availableSlots: [windowIn(3)] });
  expect(expired.expiresAt).toBe(timeIn(3, '12:00'));
  await withDatabase('muster_interviews', (database) =>
    database.collection('slot_offers').updateOne({ _id: expired._id }, { $set: { expiresAt: new Date() } }),
  );
  expect((await expired.view()).status).toBe(404);
});

test('asking for other times reaches the recruiter with its note and zone, until a new offer answers it', async () => {
  const { user, offer, schedule, applicant, untilConcerns } = await newInterviewing();
  expect((await (await offer()).askForOtherTimes()).body.data.status).toBe('other-times-requested');
  await (await offer()).askForOtherTimes('Evenings <only>', 'America/St_Johns');

  expect(await untilConcerns('other-times')).toMatchObject([
    { note: 'Evenings <only>', candidateTimeZone: 'America/St_Johns', applicantId: applicant._id },
  ]);
  await eventually(async () =>
    expect((await mailTo(user.email, /^Other times requested: Amara Okafor/)).Text).toMatch(
      /Evenings <only>\s+Their time zone:\s+America\/St Johns/,
    ),
  );
  await offer();
  await untilConcerns();
  expect((await schedule(timeIn(3))).candidateTimeZone).toBe('America/St_Johns');
});

test('an offer follows a new name and title, and keeps its times when the company changes zone', async () => {
  const { call, company, job, applicant, offer } = await newInterviewing();
  const link = await offer({ availableSlots: [windowIn(3)] });
  const params = { companyId: company._id };
  await call('PUT /companies/:companyId', { params, body: { timeZone: 'America/New_York' } });
  expect((await link.confirm(0)).body.data.booking.startTime).toBe(timeIn(3, '09:00'));

  const personalInfo = { lastName: 'Berg' };
  await call('PUT /applicants/:id', { params: { id: applicant._id }, body: { personalInfo } });
  await call('PUT /jobs/:id', { params: { id: job._id }, body: { title: 'Head Nurse' } });
  const names = { applicantName: 'Amara Berg', jobTitle: 'Head Nurse' };
  await eventually(async () => expect((await call('GET /interviews/upcoming')).data).toMatchObject([names]));
  expect((await link.view()).body.data).toMatchObject(names);
});
