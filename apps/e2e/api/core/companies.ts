import { expect, test } from '@jest/globals';
import { OFFICE } from '@muster/testing';
import { ID, INSTANT, TEXT } from './client';

const DAY_MS = 86_400_000;

const SETTINGS = {
  automatchThreshold: 60,
  autoRejectThreshold: 20,
  criteriaWeights: { skills: 40, experience: 25, education: 15, certifications: 10, keywords: 10 },
  schedulingPreferences: { interviewDuration: 30, bufferTime: 15, autoSchedule: false },
  premiumDistribution: {
    enabled: true,
    easyApplyEnabled: true,
    autoSync: true,
    jobPostingsEnabled: true,
    setupComplete: false,
    metadata: { demo: true, active: false },
  },
};

export function companies(made) {
  test('a company is created as a sign-up sends it, for the token already held', async () => {
    const company = {
      name: 'Harbor Clinic',
      domain: 'example.com',
      industry: 'Healthcare',
      size: '11-50',
      locations: [OFFICE],
      settings: SETTINGS,
      subscription: {
        name: 'Professional',
        maxApplicants: 200,
        maxJobs: 10,
        status: 'trial',
        billingCycle: 'monthly',
        autoRenew: true,
        price: 99,
      },
      active: true,
      primaryContact: { email: made.user.email, name: 'Rita Moreno', title: 'Recruiter' },
    };
    const trial = { startDate: new Date(), endDate: new Date(Date.now() + 30 * DAY_MS) };
    const created = await made.call('POST /companies', {
      body: { ...company, subscription: { ...company.subscription, ...trial } },
    });
    expect(created).toMatchObject({ message: TEXT, data: { _id: ID } });
    const at = (made.companyId = created.data._id);

    const stored = await made.data('GET /companies/{}', { at });
    expect(stored).toMatchObject(company);
    expect(stored).toMatchObject({
      subscription: { startDate: INSTANT },
      indeedIntegration: { enabled: false, autoSync: true, syncFrequency: 'daily', jobPostingsEnabled: true },
    });
    expect(Date.parse(stored.subscription.endDate) - Date.parse(stored.subscription.startDate)).toBe(
      30 * DAY_MS,
    );
    expect(await made.data('GET /companies')).toMatchObject([{ _id: at }]);
    expect(await made.call('GET /auth/me')).toMatchObject({
      user: { companyId: at },
      data: { company: { _id: at, name: company.name } },
    });
  });

  test('it can be sent back whole, with another plan', async () => {
    const at = made.companyId;
    const stored = await made.data('GET /companies/{}', { at });
    const body = { ...stored, size: '51-200', subscription: { ...stored.subscription, name: 'Enterprise' } };
    expect(await made.data('PUT /companies/{}', { at, body })).toMatchObject({
      size: '51-200',
      subscription: { name: 'Enterprise', price: 199, maxApplicants: -1, maxJobs: -1 },
    });
  });

  test('its settings merge, and are the thresholds in the preferences too', async () => {
    const at = made.companyId;
    const indeedIntegration = {
      enabled: false,
      autoSync: true,
      syncFrequency: 'hourly',
      jobPostingsEnabled: true,
    };
    await made.call('PUT /companies/{}/settings', { at, body: { indeedIntegration } });
    await made.call('PUT /auth/preferences', { body: { aiMatching: { autoApproveThreshold: 65 } } });
    expect(await made.data('GET /companies/{}/settings', { at })).toMatchObject({
      ...SETTINGS,
      automatchThreshold: 65,
      indeedIntegration,
    });
  });
}

export function companyDeletion(made) {
  test('a deleted company leaves its creator without one', async () => {
    await made.call('DELETE /companies/{}', { at: made.companyId });
    expect(await made.call('GET /auth/me')).toMatchObject({
      user: { companyId: null },
      data: { company: null },
    });
  });
}
