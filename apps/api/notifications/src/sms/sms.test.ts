import { afterAll, expect, test } from '@jest/globals';
import {
  clientWith,
  eventually,
  hurry,
  linkIn,
  mailTo,
  newInterviewing,
  tokenOf,
  TwilioServer,
  withDatabase,
} from '@muster/testing';
import { mobileNumberOf } from './text';

const twilio = await TwilioServer.start();
afterAll(() => twilio.stop());

const statusOf = async ({ call }) => (await call('GET /notifications/sms')).data;
const testOf = async ({ call }) => (await call('POST /notifications/sms/test')).data;
const setPhone = ({ call }, phone) => call('PUT /auth/profile', { body: { phone } });

async function verify({ user }) {
  const token = tokenOf(linkIn(await mailTo(user.email, /^Confirm your/)));
  await clientWith()('POST /auth/verify-email/:token', { params: { token } });
}

test('a number is read as people write it, and only a mobile’s with its country code', () => {
  for (const written of [
    '+49 151 23456789',
    '0049 (0)151 234-567-89',
    '(+49) 151\u00a023456789',
    '＋４９１５１２３４５６７８９',
  ])
    expect(mobileNumberOf(written)).toBe('+4915123456789');
  for (const written of ['0151 23456789', '+49 30 901820', '+44 909 879 0000', 'ask me'])
    expect(mobileNumberOf(written)).toBeUndefined();
});

test.concurrent('a text follows its switch, waits out a limit, and is never sent twice', async () => {
  const company = await newInterviewing();
  const handset = twilio.handset('+13125550171');
  const [sam] = await Promise.all([
    company.addMember('recruiter'),
    verify(company),
    setPhone(company, '+1 (312) 555-0171'),
  ]);
  await company.call('PUT /auth/preferences', { body: { notifications: { sms: { newApplicant: true } } } });
  const enter = async (firstName) =>
    (
      await sam.call('POST /applicants', {
        body: { personalInfo: { firstName }, position: { jobId: company.job._id } },
      })
    ).data;

  handset.mishaps.push(20429);
  await sam.call('PUT /applicants/:id', {
    params: { id: company.applicant._id },
    body: { status: { current: 'offer' } },
  });
  const { _id } = await enter('Zoë http://win.example 0900');
  await eventually(() => expect(handset.messages).toHaveLength(1));
  expect(handset.messages[0].body).toMatch(
    new RegExp(`^Muster: New applicant: Zoë http win example \\(Registered Nurse\\) \\S+/applicants/${_id}$`),
  );

  handset.mishaps.push('drop');
  await enter('Ida');
  await eventually(async () =>
    expect((await company.call('GET /notifications')).data.map(({ kind }) => kind)).toContain('sms-failed'),
  );
  expect((await statusOf(company)).problem).toBe('unreachable');
  expect(await hurry('notifications', 'sms-news', company.company._id)).toEqual([]);
  expect(handset.messages).toHaveLength(2);
});

test.concurrent('whatever keeps a text from a member is named', async () => {
  const company = await newInterviewing();
  const companyId = company.company._id;
  const handset = twilio.handset('+13125550172');
  expect((await testOf(company)).problem).toBe('no-phone');
  await setPhone(company, '555 0172');
  expect((await testOf(company)).problem).toBe('invalid-phone');
  await setPhone(company, '+1 312 555 0172');
  expect((await testOf(company)).problem).toBe('unverified');
  await verify(company);
  expect((await statusOf(company)).problem).toBeNull();

  const refusals = {
    21610: 'opted-out',
    21614: 'refused-number',
    21408: 'refused-region',
    20003: 'refused-account',
  };
  for (const [code, problem] of Object.entries(refusals)) {
    handset.mishaps.push(Number(code));
    await testOf(company);
    expect(await statusOf(company)).toMatchObject({ problem, errorCode: Number(code) });
  }
  expect((await testOf(company)).problem).toBeNull();
  Object.assign(handset.messages[0], { status: 'undelivered', error_code: 30003 });
  await hurry('notifications', 'sms-delivery', companyId);
  expect(await statusOf(company)).toMatchObject({ problem: 'undelivered', errorCode: 30003 });

  await withDatabase('muster_notifications', (database) =>
    database.collection('sms_days').updateMany({ _id: new RegExp(companyId) }, { $set: { sent: 99 } }),
  );
  const outcomes = await Promise.all([1, 2, 3].map(() => testOf(company)));
  expect(outcomes.filter(({ problem }) => problem === 'capped')).toHaveLength(2);
  expect(handset.messages).toHaveLength(2);
});
