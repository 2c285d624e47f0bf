import { expect, test } from '@jest/globals';
import { eventually, mailTo } from '@muster/testing';
import { ID } from './client';

const TEMPLATE = {
  subject: '{{jobTitle}} at {{companyName}}',
  sections: [
    { type: 'header', content: '{{companyName}}', style: { textAlign: 'center' } },
    { type: 'greeting', content: 'Dear {{applicantName}},' },
    { type: 'content', content: 'We have read your application.' },
    { type: 'details', title: 'Your application', items: ['Job: {{jobTitle}}'] },
    { type: 'nextSteps', title: 'What follows', items: ['A call', 'A visit'] },
    { type: 'button', content: 'About us', link: 'https://example.com' },
    { type: 'closing', content: 'Kind regards' },
    { type: 'footer', content: '{{companyName}}' },
  ],
};

export function automation(made) {
  const key = 'new_template';
  let workflowId: string;
  const workflow = (changes = {}) => ({
    name: 'Welcome',
    description: 'For strong applicants',
    trigger: {
      type: 'on_application',
      conditions: [
        { field: 'score', operator: 'greater_than', value: '60' },
        { field: 'score', operator: 'less_than', value: '101' },
        { field: 'status', operator: 'equals', value: 'shortlisted' },
        { field: 'source', operator: 'not_equals', value: 'indeed' },
        { field: 'skills', operator: 'contains', value: 'Triage' },
        { field: 'tags', operator: 'not_contains', value: 'days' },
        { field: 'answers.authorized', operator: 'exists' },
        { field: 'answers.licence', operator: 'not_exists' },
      ],
    },
    actions: [
      { type: 'send_email', config: { template: key }, delay: 0 },
      { type: 'add_tag', config: { tag: 'welcomed' }, delay: 0 },
      { type: 'remove_tag', config: { tag: 'nights' }, delay: 0 },
      { type: 'schedule_interview', config: { duration: 45, type: 'phone' }, delay: 24 },
      { type: 'auto_deny', config: { reason: 'No answer' }, delay: 72 },
    ],
    isActive: true,
    company: made.companyId,
    job: made.jobId,
    tags: ['nursing'],
    ...changes,
  });

  test('templates are kept by their names, with every kind of section and variable', async () => {
    const variables = ['content', 'title', 'date', 'startTime', 'endTime', 'schedulingLink'];
    const times = {
      subject: 'Times',
      sections: variables.map((name) => ({ type: 'content', content: `{{${name}}}` })),
    };
    await made.call('POST /settings/emailTemplates', { body: { key, ...TEMPLATE } });
    await made.call('POST /settings/emailTemplates', { body: { key: 'times', ...times } });
    expect(await made.call('GET /settings/emailTemplates')).toMatchObject({ [key]: TEMPLATE, times });
    expect(
      await made.refusal('POST /settings/emailTemplates', { body: { key, subject: 'Hello', sections: [] } }),
    ).toContain('at least one section');

    await made.call('DELETE /settings/emailTemplates/{}', { at: 'times' });
    expect(await made.call('GET /settings/emailTemplates')).not.toHaveProperty('times');
  });

  test('a workflow that is triggered acts on those who meet its conditions', async () => {
    workflowId = (await made.data('POST /workflows', { body: workflow() }))._id;
    expect(await made.data('GET /workflows')).toMatchObject([workflow({ _id: ID })]);
    await made.call('POST /workflows/{}/trigger', { at: workflowId });

    const mail = await mailTo(made.applicant.personalInfo.email, /^Registered Nurse at Harbor Clinic$/);
    expect(mail.Text).toContain('Dear Amara Okafor,');
    await eventually(async () =>
      expect((await made.data('GET /applicants/{}', { at: made.applicant._id })).tags).toEqual(['welcomed']),
    );
  });

  test('it is switched off, takes every trigger, and is deleted', async () => {
    const at = workflowId;
    for (const type of ['on_interview', 'on_tag_add', 'on_score_change', 'on_status_change']) {
      const body = workflow({ _id: at, isActive: false, trigger: { type, conditions: [] } });
      expect(await made.data('PUT /workflows/{}', { at, body })).toMatchObject(body);
    }
    await made.call('DELETE /workflows/{}', { at });
    expect(await made.data('GET /workflows')).toEqual([]);
  });
}
