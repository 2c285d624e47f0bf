// Uses no contract types on purpose: it stands for a client written against a release, and must keep passing as it is.
import { expect, test } from '@jest/globals';
import {
  eventually,
  http,
  mailTo,
  PASSWORD,
  pdfOf,
  schedulingLinkIn,
  uniqueEmail,
  windowIn,
} from '@muster/testing';

test('a plain HTTP client drives the whole loop with the required fields alone', async () => {
  let token = '';
  const call = async (method: string, path: string, body?: unknown) => {
    const answer = await http(method, path, { token, body, headers: { 'x-auth-token': token } });
    expect(answer.body).toMatchObject({ success: true });
    return answer.body;
  };

  const account = { email: uniqueEmail(), password: PASSWORD };
  ({ token } = await call('POST', '/auth/register', { firstName: 'Rita', lastName: 'Moreno', ...account }));
  const company = { name: 'Harbor Clinic', domain: 'example.com', industry: 'Healthcare', size: '11-50' };
  const companyId = (await call('POST', '/companies', company)).data._id;
  const signedIn = await call('POST', '/auth/login', account);
  expect(signedIn.user.companyId).toBe(companyId);
  ({ token } = signedIn);
  expect((await call('GET', '/auth/me')).data.company).toMatchObject(company);
  expect((await call('GET', `/companies/${companyId}`)).data).toMatchObject(company);

  const title = 'Registered Nurse';
  const jobId = (
    await call('POST', '/jobs', {
      title,
      description: 'Wound care and patient assessment on a surgical ward.',
    })
  ).data._id;
  await call('PUT', `/jobs/${jobId}`, { status: 'active' });
  expect((await call('GET', `/jobs/company/${companyId}`)).data).toMatchObject([
    { _id: jobId, status: 'active' },
  ]);

  const email = uniqueEmail();
  const form = new FormData();
  form.set(
    'personalInfo',
    JSON.stringify({ firstName: 'Amara', lastName: 'Okafor', email, phoneNumber: '555 0142' }),
  );
  form.set('position', JSON.stringify({ id: jobId }));
  form.set('resume', await pdfOf());
  expect((await http('POST', '/applicants/submit-application', { body: form })).body).toMatchObject({
    success: true,
  });

  const applicantId = await eventually(async () => {
    const [row] = (await call('GET', `/companies/${companyId}/applicants`)).data;
    expect(row.aiEvaluation.overallScore.value).toBeGreaterThan(60);
    return row._id;
  });
  expect((await call('GET', `/applicants/${applicantId}`)).data).toMatchObject({
    personalInfo: { firstName: 'Amara', phone: '555 0142' },
    position: { title, jobId },
    source: { platform: 'company_website' },
    resume: {
      url: expect.any(String),
      parseStatus: { status: 'completed' },
      parsedData: { experience: [{ title }] },
    },
    aiEvaluation: { overallScore: { calculationMethod: expect.any(String), reasoning: expect.any(String) } },
  });

  const { availability } = (await call('GET', `/interviews/availability/${companyId}`)).data;
  const { startTime, endTime } = availability.workingHours.monday.timeSlots[0];
  const day = windowIn(2, startTime, endTime);
  await call('POST', '/interviews/schedule/ai', { applicantId, jobId, availableSlots: [day], type: 'video' });

  const link = schedulingLinkIn(await mailTo(email, /^Choose a time/))
    .split('/')
    .at(-1);
  const offer = (await call('GET', `/interviews/slots/${link}`)).data;
  expect(offer).toMatchObject({ applicantName: 'Amara Okafor', jobTitle: title });
  expect(offer.slots[1]).toMatchObject({
    date: day.date,
    startTime: '09:45',
    endTime: '10:15',
    duration: 30,
    type: 'video',
  });
  await call('POST', `/interviews/slots/confirm/${link}`, { slotIndex: 1 });

  expect((await call('GET', `/interviews/date/${day.date}`)).data).toMatchObject([
    {
      id: expect.any(String),
      applicantName: 'Amara Okafor',
      jobTitle: title,
      startTime: `${day.date}T09:45:00.000Z`,
      duration: 30,
    },
  ]);
});
