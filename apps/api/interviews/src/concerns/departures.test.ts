import { expect, test } from '@jest/globals';
import { eventually, hurry, mailsTo, mailTo, newInterviewing, timeIn } from '@muster/testing';

test('a rejection ends the offer, and asks about the interview once its undo period is over', async () => {
  const { call, company, user, applicant, offer, schedule, concerns, untilConcerns } =
    await newInterviewing();
  const { candidate } = await schedule(timeIn(3));
  const link = await offer();
  const setStatus = (current) =>
    call('PUT /applicants/:id', { params: { id: applicant._id }, body: { status: { current } } });
  await eventually(async () =>
    expect((await call('GET /applicants/:id', { params: { id: applicant._id } })).data.status.current).toBe(
      'interview',
    ),
  );

  await setStatus('rejected');
  await expect(offer()).rejects.toMatchObject({ code: 'APPLICANT_INACTIVE' });
  await hurry('applicants', 'release-rejections', company._id);
  expect((await link.confirm(0)).status).toBe(404);
  await untilConcerns('rejected');
  expect((await mailTo(user.email, /^An interview needs you/)).Text).toContain('was rejected');
  expect((await candidate.view()).body.data.booking.mayChange).toBe(false);
  await hurry('interviews', 'remind-of-interview', company._id);

  await setStatus('interview');
  await untilConcerns();
  await setStatus('withdrawn');
  const [{ _id: concernId }] = await untilConcerns('withdrawn');
  await call('DELETE /interviews/concerns/:concernId', { params: { concernId } });
  expect(await concerns()).toEqual([]);
  expect((await call('GET /interviews/upcoming')).data).toHaveLength(1);
  expect(
    (await mailsTo(applicant.personalInfo.email)).filter(({ Subject }) => /^Reminder/.test(Subject)),
  ).toEqual([]);
});

test('closing the job ends its offers and asks once, and later offers stand', async () => {
  const { call, job, enter, offer, schedule, untilConcerns } = await newInterviewing();
  const { params } = await schedule(timeIn(3), { applicantId: (await enter())._id });
  const earlier = await offer();
  const saveJob = (body) => call('PUT /jobs/:id', { params: { id: job._id }, body });
  await saveJob({ status: 'closed' });
  expect((await earlier.view()).status).toBe(404);
  await untilConcerns('job-closed');

  const later = await offer();
  await saveJob({ department: 'Surgery' });
  await call('DELETE /interviews/:interviewId', { params });
  await untilConcerns();
  expect((await later.confirm(0)).status).toBe(200);
});

test('a deleted applicant still hears that their interview is off', async () => {
  const { call, applicant, schedule, untilConcerns } = await newInterviewing();
  const { params, candidate } = await schedule(timeIn(3));
  await call('DELETE /applicants/:id', { params: { id: applicant._id } });
  await untilConcerns('deleted');
  expect((await candidate.view()).status).toBe(404);
  await call('DELETE /interviews/:interviewId', { params });
  expect((await mailTo(applicant.personalInfo.email, /^Interview cancelled/)).Attachments).toHaveLength(1);
});

test('when an interviewer leaves, their offer ends and their interview asks for another', async () => {
  const { call, user, addMember, enter, offer, schedule, untilConcerns } = await newInterviewing();
  const interviewerIds = [(await addMember('interviewer')).user._id];
  const { params } = await schedule(timeIn(3), { interviewerIds, applicantId: (await enter())._id });
  const link = await offer({ interviewerIds });
  await call('DELETE /team/members/:userId', { params: { userId: interviewerIds[0] } });

  expect((await untilConcerns('interviewer-left', 'interviewer-left'))[0].note).toBe('Sam Ito');
  expect((await link.view()).status).toBe(404);
  await call('PUT /interviews/:interviewId', { params, body: { interviewerIds: [user._id] } });
  await offer();
  await untilConcerns();
});
