import assert from 'node:assert/strict';
import { eventually } from './eventually';
import { hurry, newInterviewing } from './interviewing';

/** A company with a job, an applicant and a template called `hello`, whose subject is “Hello”. */
export async function newAutomating() {
  const company = await newInterviewing();
  const { call } = company;
  await call('POST /settings/emailTemplates', {
    body: {
      key: 'hello',
      subject: 'Hello',
      sections: [{ type: 'content', content: 'Dear {{applicantName}}' }],
    },
  });
  const runs = async (query = {}) => (await call('GET /workflow-runs', { query })).data.reverse();
  return {
    ...company,
    runs,
    /** Conditions are `[field, operator, value]`, and actions `[type, config, delay]`. */
    async automate(type, conditions, actions, { days = undefined as number | undefined, ...rest } = {}) {
      const trigger = {
        type,
        days,
        conditions: conditions.map(([field, operator, value]) => ({ field, operator, value })),
      };
      const body = {
        name: type,
        trigger,
        actions: actions.map(([type, config, delay]) => ({ type, config, delay })),
        ...rest,
      };
      return (await call('POST /workflows', { body })).data;
    },
    read: async ({ _id: id }) => (await call('GET /applicants/:id', { params: { id } })).data,
    move: ({ _id: id }, current, more = {}) =>
      call('PUT /applicants/:id', { params: { id }, body: { status: { current, ...more } } }),
    tag: ({ _id: id }, ...add) => call('PATCH /applicants/:id/tags', { params: { id }, body: { add } }),
    /** Waits until the steps of an applicant's runs, each as its reason or else its state, are as given. */
    untilSteps: ({ _id: applicantId }, ...expected: string[]) =>
      eventually(async () => {
        const theirs = await runs({ applicantId });
        const outcomes = theirs.flatMap(({ steps }) => steps.map(({ state, reason }) => reason ?? state));
        assert.equal(outcomes.join(), expected.join());
        return theirs;
      }),
    hurry: (queue = 'workflow-step') => hurry('applicants', queue, company.company._id),
  };
}
