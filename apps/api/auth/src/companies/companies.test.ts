import { expect, test } from '@jest/globals';
import { http, newCompany, newUser } from '@muster/testing';

const body = {
  name: 'Harbor Clinic',
  domain: 'example.com',
  industry: 'Healthcare',
  size: '11-50 employees',
};

test('creating a company takes effect for the token already held, with the defaults', async () => {
  const { call, token, user } = await newUser();
  expect((await http('GET', '/jobs', { token })).body.code).toBe('COMPANY_REQUIRED');

  const { data: created } = await call('POST /companies', { body });
  expect((await http('GET', '/jobs', { token })).status).toBe(200);
  expect((await call('GET /auth/me')).data.company._id).toBe(created._id);
  expect(
    (await call('GET /companies/:companyId', { params: { companyId: created._id } })).data,
  ).toMatchObject({
    size: '11-50',
    timeZone: 'UTC',
    settings: {
      automatchThreshold: 70,
      autoRejectThreshold: 30,
      criteriaWeights: { skills: 35, experience: 25, education: 20, certifications: 10, keywords: 10 },
      schedulingPreferences: { interviewDuration: 30, bufferTime: 15, autoSchedule: true },
    },
    subscription: { name: 'Professional', status: 'trial', maxJobs: 10 },
    primaryContact: { email: user.email, name: 'Rita Moreno' },
  });
});

test('scheduling preferences go to their owner, and a plan’s limits are the server’s', async () => {
  const { call, company } = await newCompany({
    timeZone: 'EST',
    settings: { schedulingPreferences: { interviewDuration: 45 } },
    subscription: { name: 'starter', maxJobs: 999, price: 0 },
  });
  expect(company.subscription).toMatchObject({ name: 'Starter', maxJobs: 3, price: 49 });

  const { data } = await call('GET /interviews/availability/:companyId', {
    params: { companyId: company._id },
  });
  expect(data.availability).toMatchObject({
    timeZone: 'America/New_York',
    defaultMeetingDuration: 45,
    bufferBetweenMeetings: 15,
    workingHours: {
      friday: { isWorking: true, timeSlots: [{ startTime: '09:00', endTime: '17:00' }] },
      sunday: { isWorking: false },
    },
  });
});

test('a double click makes one company', async () => {
  const { token } = await newUser();
  const answers = await Promise.all([1, 2, 3].map(() => http('POST', '/companies', { token, body })));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
});
