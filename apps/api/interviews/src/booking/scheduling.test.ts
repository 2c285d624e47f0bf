import { expect, test } from '@jest/globals';
import { eventually, newInterviewing, timeIn, windowIn } from '@muster/testing';

const conflict = (words) => ({ code: 'SCHEDULE_CONFLICT', message: expect.stringContaining(words) });

test('a conflict is named, and is scheduled over only when the recruiter says so', async () => {
  const { call, user, enter, schedule, saveAvailability } = await newInterviewing();
  const first = await schedule(timeIn(3, '22:00'));
  expect(first).toMatchObject({ duration: 30, type: 'video', interviewers: [{ userId: user._id }] });
  expect(first.zoomLink).toBeUndefined();

  const other = { applicantId: (await enter())._id };
  await expect(schedule(timeIn(3, '22:15'), other)).rejects.toMatchObject(
    conflict('Rita Moreno has another'),
  );
  for (const time of ['21:16', '22:44'])
    await expect(schedule(timeIn(3, time), other)).rejects.toMatchObject(conflict('buffer'));
  await expect(schedule(timeIn(-1), other)).rejects.toMatchObject(conflict('has passed'));
  await saveAvailability({ dailyCap: 1 });
  const { data } = await call('POST /interviews/conflicts', { body: { dateTime: timeIn(3, '22:15') } });
  expect(data.conflicts.map(({ kind }) => kind)).toEqual(['interview', 'daily-cap', 'outside-hours']);

  const twice = await Promise.all(
    [1, 2].map(() => schedule(timeIn(3, '22:15'), { ...other, overrideConflicts: true })),
  );
  expect(twice[0]._id).toBe(twice[1]._id);

  const change = (body) => call('PUT /interviews/:interviewId', { params: first.params, body });
  expect((await change({ notes: 'Ask about nights' })).data.notes).toBe('Ask about nights');
  await expect(change({ duration: 60 })).rejects.toMatchObject(conflict('another interview'));
  await change({ dateTime: timeIn(4) });
  expect((await change({ dateTime: timeIn(4, '10:10') })).data).toMatchObject({
    endTime: timeIn(4, '10:40'),
    notes: 'Ask about nights',
  });
});

test('an interviewer reaches the applicant while on the interview, and marks it once it has begun', async () => {
  const { call, user, addMember, applicant, schedule } = await newInterviewing();
  const [ivo, manager] = await Promise.all([addMember('interviewer'), addMember('hiring_manager')]);
  await expect(schedule(timeIn(3), { interviewerIds: [manager.user._id] })).rejects.toMatchObject({
    code: 'INTERVIEWER_NOT_ON_JOB',
  });
  await ivo.call('PUT /interviews/me', { body: { meetingLink: 'meet.example.com/ivo' } });
  const { params, zoomLink } = await schedule(timeIn(3), { interviewerIds: [ivo.user._id] });
  expect(zoomLink).toBe('https://meet.example.com/ivo');
  expect((await ivo.call('GET /interviews/:interviewId', { params })).data).not.toHaveProperty(
    'schedulingLink',
  );

  const mark = (status) => ivo.call('PUT /interviews/:interviewId/outcome', { params, body: { status } });
  const change = (body) =>
    call('PUT /interviews/:interviewId', { params, body: { ...body, overrideConflicts: true } });
  await expect(mark('held')).rejects.toMatchObject({ code: 'INTERVIEW_NOT_BEGUN' });
  await change({ dateTime: timeIn(-1) });
  expect((await mark('missed')).data.status).toBe('missed');
  await expect(call('DELETE /interviews/:interviewId', { params })).rejects.toMatchObject({
    code: 'INTERVIEW_OVER',
  });
  await eventually(async () => {
    const { data } = await call('GET /applicants/:id/timeline', { params: { id: applicant._id } });
    expect(JSON.stringify(data)).toMatch(/interview-missed[^]*interview-moved[^]*interview-booked/);
  });

  await mark('scheduled');
  expect((await change({ interviewerIds: [user._id] })).data.zoomLink).toBeUndefined();
  await expect(ivo.call('GET /applicants/:id', { params: { id: applicant._id } })).rejects.toMatchObject({
    status: 404,
  });
});

test('availability is merged, refused at its field, and shared with the company’s settings', async () => {
  const { call, company, saveAvailability, offer } = await newInterviewing();
  const day = (...timeSlots) => ({
    isWorking: true,
    timeSlots: timeSlots.map(([startTime, endTime]) => ({ startTime, endTime })),
  });
  const { date } = windowIn(4);
  await expect(
    saveAvailability({
      workingHours: { monday: day(['09:00', '12:00'], ['11:00', '13:00']) },
      dateOverrides: { [date]: day(['15:00', '14:00']) },
    }),
  ).rejects.toMatchObject({
    issues: [
      { path: 'workingHours.monday.timeSlots.1.startTime' },
      { path: `dateOverrides.${date}.timeSlots.0.endTime` },
    ],
  });

  const { data } = await saveAvailability({
    defaultMeetingDuration: 45,
    dateOverrides: { [date]: day(['23:00', '24:00']) },
  });
  expect((await offer()).slots.filter((slot) => slot.date === date)).toMatchObject([
    { startTime: '23:00', duration: 45 },
  ]);
  const again = await saveAvailability({ ...data.availability, dateOverrides: {} });
  expect(again.data.availability).toEqual({ ...data.availability, dateOverrides: {} });
  const settings = await call('GET /companies/:companyId/settings', { params: { companyId: company._id } });
  expect(JSON.stringify(settings)).toContain('"interviewDuration":45');
});
