import { expect, test } from '@jest/globals';
import { newPanel } from '@muster/testing';

test('the hiring team records an offer, of which an interviewer learns nothing', async () => {
  const { call, params, manager, interviewer } = await newPanel();
  expect((await call('GET /applicants/:id/offer', { params })).data).toBeNull();

  const body = {
    pay: { amount: 87_654, currency: 'eur', period: 'annual' },
    startDate: '2031-03-01',
  } as const;
  await call('PUT /applicants/:id/offer', { params, body });
  await manager.call('PUT /applicants/:id/offer', { params, body: { ...body, outcome: 'accepted' } });
  await expect(
    call('PUT /applicants/:id/offer', { params, body: { startDate: '2031-02-30' } }),
  ).rejects.toMatchObject({ issues: [{ path: 'startDate' }] });
  expect((await call('GET /applicants/:id/offer', { params })).data).toMatchObject({
    pay: { amount: 87_654, currency: 'EUR', period: 'annual' },
    startDate: '2031-03-01',
    outcome: 'accepted',
    by: { name: 'Hana Ito' },
  });

  await expect(interviewer.call('GET /applicants/:id/offer', { params })).rejects.toMatchObject({
    code: 'FORBIDDEN',
  });
  const seen = [
    await interviewer.call('GET /applicants/:id', { params }),
    await interviewer.call('GET /applicants/:id/timeline', { params }),
  ];
  expect(JSON.stringify(seen)).not.toMatch(/"EUR"|2031-03-01|offer-recorded/);
});
