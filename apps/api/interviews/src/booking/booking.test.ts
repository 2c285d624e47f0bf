import { expect, test } from '@jest/globals';
import { eventually, http, mailTo, newCompany, windowIn } from '@muster/testing';

async function hiring(details = {}) {
  const company = await newCompany(details);
  const job = await company.publishJob();
  const offerTo = async (applicant, body = {}) => {
    const { data } = await company.call('POST /interviews/schedule/ai', {
      body: { applicantId: applicant._id, jobId: job._id, ...body },
    });
    return { ...data, token: data.schedulingLink.split('/').at(-1) };
  };
  return { ...company, job, offerTo, applicant: await company.addApplicant(job) };
}

const view = ({ token }) => http('GET', `/interviews/slots/${token}`);
const confirm = ({ token }, slotIndex: number) =>
  http('POST', `/interviews/slots/confirm/${token}`, { body: { slotIndex } });

test('without windows, slots come from the default hours in the company’s zone', async () => {
  const { offerTo, applicant } = await hiring({ timeZone: 'Asia/Kolkata' });
  const { body } = await view(await offerTo(applicant));
  expect(body.data).toMatchObject({
    applicantName: 'Amara Okafor',
    jobTitle: 'Registered Nurse',
    companyName: 'Harbor Clinic',
  });
  expect(body.data).not.toHaveProperty('applicantId');

  expect(body.data.slots.length).toBeGreaterThan(90);
  for (const { date, startTime, endTime, startsAt, duration, type } of body.data.slots) {
    expect([0, 6]).not.toContain(new Date(date).getUTCDay());
    expect(startTime >= '09:00' && endTime <= '17:00').toBe(true);
    expect([Date.parse(startsAt), duration, type]).toEqual([
      Date.parse(`${date}T${startTime}+05:30`),
      30,
      'video',
    ]);
  }
});

test('a booking shows on its day in the zone asked for, and moves the applicant on', async () => {
  const { call, offerTo, applicant } = await hiring({ timeZone: 'Pacific/Honolulu' });
  const day = windowIn(4, '20:00', '21:00');
  const offer = await offerTo(applicant, { availableSlots: [day], duration: 60, type: 'phone' });
  expect((await confirm(offer, 0)).body.data).toMatchObject({ status: 'booked', booking: { duration: 60 } });

  const onDay = async (query = {}) =>
    (await call('GET /interviews/date/:date', { params: { date: day.date }, query })).data;
  expect(await onDay()).toMatchObject([
    { applicantName: 'Amara Okafor', startTime: offer.slots[0].startsAt, duration: 60, type: 'phone' },
  ]);
  expect(await onDay({ timeZone: 'UTC' })).toEqual([]);
  expect((await call('GET /interviews/upcoming')).page.total).toBe(1);
  await eventually(async () => {
    expect((await call('GET /applicants/:id', { params: { id: applicant._id } })).data.status.current).toBe(
      'interview',
    );
  });
});

test('candidates who confirm overlapping times together get one interview between them', async () => {
  const { call, job, addApplicant, offerTo } = await hiring();
  const offers = await Promise.all(
    ['09:00', '09:00', '09:00', '09:10', '09:20', '09:29'].map(async (start) =>
      offerTo(await addApplicant(job), { availableSlots: [windowIn(3, start)] }),
    ),
  );
  const answers = await Promise.all(offers.map((offer) => confirm(offer, 0)));

  expect(answers.map(({ body }) => body.code ?? 'booked').sort()).toEqual([
    ...Array(5).fill('SLOT_TAKEN'),
    'booked',
  ]);
  expect((await call('GET /interviews/upcoming')).data).toHaveLength(1);

  const loser = offers[answers.findIndex(({ status }) => status === 409)];
  const { slots } = (await view(loser)).body.data;
  expect(slots.map(({ startsAt }) => startsAt)).toEqual(loser.slots.map(({ startsAt }) => startsAt));
  expect([slots[0].available, slots.at(-1).available]).toEqual([false, true]);
  expect((await confirm(loser, slots.length - 1)).status).toBe(200);
});

test('a double click books once, and a link books only once', async () => {
  const { call, offerTo, applicant } = await hiring();
  const offer = await offerTo(applicant, { availableSlots: [windowIn(3)] });
  expect((await confirm(offer, 99)).body.code).toBe('UNKNOWN_SLOT');

  const answers = await Promise.all([1, 2, 3].map(() => confirm(offer, 1)));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect((await confirm(offer, 2)).body.code).toBe('ALREADY_BOOKED');
  expect((await call('GET /interviews/upcoming')).data).toHaveLength(1);
});

test('windows that hold no time to come are refused', async () => {
  const { offerTo, applicant } = await hiring();
  await expect(offerTo(applicant, { availableSlots: [windowIn(-2)] })).rejects.toMatchObject({
    message: expect.stringContaining('The windows given are past'),
  });
});

test('a new offer ends the old link, and a rejection ends the new one', async () => {
  const { call, offerTo, applicant } = await hiring();
  const [first, second] = [await offerTo(applicant), await offerTo(applicant)];
  expect((await view(first)).body.message).toMatch(/^This link is either invalid or has expired/);
  expect((await view(second)).status).toBe(200);

  await call('PUT /applicants/:id', {
    params: { id: applicant._id },
    body: { status: { current: 'rejected' } },
  });
  await eventually(async () => expect((await view(second)).status).toBe(404));
  await expect(offerTo(applicant)).rejects.toMatchObject({ code: 'APPLICANT_INACTIVE' });
});

test('asking for other times reaches the recruiter', async () => {
  const { call, user, offerTo, applicant } = await hiring();
  await http('POST', `/interviews/slots/request-new/${(await offerTo(applicant)).token}`);

  expect((await mailTo(user.email, /^Other times requested: Amara Okafor/)).Text).toContain(
    `/applicants/${applicant._id}`,
  );
  const { data } = await call('GET /interviews/applicant/:applicantId', {
    params: { applicantId: applicant._id },
  });
  expect(data.offer.status).toBe('other-times-requested');
});
