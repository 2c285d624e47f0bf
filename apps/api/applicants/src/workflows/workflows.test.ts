import { expect, test } from '@jest/globals';
import {
  candidateAt,
  CARPENTER,
  eventually,
  http,
  mailsTo,
  mailTo,
  newAutomating,
  pdfOf,
  schedulingLinkIn,
  withDatabase,
} from '@muster/testing';
import { zipSync } from 'fflate';

const HELLO = ['send_email', { template: 'hello' }];
const subjectsTo = async ({ personalInfo }) =>
  (await mailsTo(personalInfo.email)).map(({ Subject }) => Subject);

test.concurrent(
  'a strong applicant is tagged, written to and invited, and their booking sets off the next workflow',
  async () => {
    const { call, job, publishJob, automate, addApplicant, untilSteps, read, hurry } = await newAutomating();
    const conditions = [
      ['score', 'greater_than', '70'],
      ['skills', 'contains', 'wound CARE'],
      ['location', 'contains', 'chicago'],
    ];
    await automate(
      'on_application',
      conditions,
      [
        ['add_tag', { tag: 'Strong' }],
        HELLO,
        ['schedule_interview', { duration: 45, type: 'phone' }],
        ['schedule_interview', {}],
      ],
      { job: job._id },
    );
    await automate('on_application', [], [HELLO], { job: (await publishJob())._id });
    await automate('on_application', [], [HELLO], { isActive: false });
    await automate(
      'on_interview',
      [['status', 'equals', 'interview']],
      [
        ['remove_tag', { tag: 'strong' }],
        [...HELLO, 24],
      ],
    );

    const amara = await addApplicant(job);
    const first = ['done', 'done', 'done', 'already-invited'];
    const [run] = await untilSteps(amara, ...first);
    expect(run.checks[0]).toMatchObject({
      found: String(amara.aiEvaluation.overallScore.value),
      isMet: true,
    });
    expect((await read(amara)).tags).toEqual(['Strong']);
    expect((await mailTo(amara.personalInfo.email, /^Hello$/)).Text).toContain('Dear Amara Okafor');

    const candidate = candidateAt(schedulingLinkIn(await mailTo(amara.personalInfo.email, /interview/i)));
    await candidate.confirm(20);
    await untilSteps(amara, ...first, 'done', 'waiting');
    const [interview] = (await call('GET /interviews')).data;
    expect(interview).toMatchObject({ duration: 45, type: 'phone' });
    expect((await read(amara)).tags).toEqual([]);

    await candidate.cancel();
    await hurry();
    await untilSteps(amara, ...first, 'done', 'interview-cancelled');
  },
);

test.concurrent('two workflows that set each other off come to rest, say so, and mail once', async () => {
  const { applicant, automate, tag, runs, read, company } = await newAutomating();
  const swap = (from, to, ...more) =>
    automate(
      'on_tag_add',
      [['tags', 'contains', from]],
      [...more, ['remove_tag', { tag: from }], ['add_tag', { tag: to }]],
    );
  await swap('ping', 'pong', HELLO);
  await swap('pong', 'ping');
  await tag(applicant, 'ping');

  await eventually(async () =>
    expect((await runs()).map(({ depth, state }) => `${depth} ${state}`)).toEqual([
      '1 done',
      '2 done',
      '3 done',
      '4 done',
      '5 done',
      '6 stopped',
    ]),
  );
  expect((await runs({ state: 'stopped' }))[0].steps.map(({ reason }) => reason)).toEqual([
    'chain-limit',
    'chain-limit',
  ]);
  expect((await runs())[2].steps[0].reason).toBe('already-so');
  expect((await read(applicant)).tags).toEqual(['pong']);
  const owed = { queue: 'workflow-step', 'context.companyId': company._id };
  expect(await withDatabase('muster_applicants', (db) => db.collection('tasks').countDocuments(owed))).toBe(
    0,
  );
  await mailTo(applicant.personalInfo.email, /Hello/);
  expect(await subjectsTo(applicant)).toEqual(['Hello']);
});

test.concurrent('a delayed step first checks that it still makes sense', async () => {
  const { call, automate, enter, tag, move, untilSteps, hurry, read } = await newAutomating();
  await automate(
    'on_tag_add',
    [['tags', 'contains', 'Silent']],
    [
      [...HELLO, 24],
      ['schedule_interview', {}, 24],
      ['auto_deny', { reason: 'No answer' }, 48],
    ],
  );
  const [hired, gone, advanced, untagged, deleted, silent] = await Promise.all(
    Array.from({ length: 6 }, () => enter()),
  );
  for (const applicant of [hired, gone, advanced, untagged, deleted, silent]) await tag(applicant, 'Silent');
  await tag(silent, 'Another');
  await move(hired, 'hired');
  await move(gone, 'withdrawn');
  await move(advanced, 'offer');
  await call('PUT /applicants/:id', { params: { id: untagged._id }, body: { tags: [] } });
  await call('DELETE /applicants/:id', { params: { id: deleted._id } });

  const [dueAt] = await hurry();
  expect(Math.round((Date.parse(dueAt) - Date.now()) / 3_600_000)).toBe(24);
  await hurry();
  await hurry();
  const thrice = (reason) => [reason, reason, reason];
  await untilSteps(hired, ...thrice('hired'));
  await untilSteps(gone, ...thrice('withdrawn'));
  await untilSteps(advanced, 'done', 'moved-by-person', 'moved-by-person');
  await untilSteps(untagged, ...thrice('conditions-changed'));
  await untilSteps(deleted, ...thrice('applicant-deleted'));
  await untilSteps(silent, ...thrice('done'));
  const { status } = await read(silent);
  expect(status).toMatchObject({ current: 'rejected', awaitingConfirmation: true });
  expect(status.history.at(-1)).toMatchObject({
    by: null,
    cause: { code: 'workflow' },
    rejectionReason: { name: 'No answer' },
  });
  expect([await subjectsTo(hired), await subjectsTo(gone)]).toEqual([[], []]);
});

test.concurrent(
  'a rejection has no outward effect until a person confirms it, and then reaches the candidate once',
  async () => {
    const { call, job, automate, addApplicant, enter, move, read, untilSteps } = await newAutomating();
    const unscored = await enter();
    const deny = await automate(
      'on_application',
      [['score', 'not_equals', 0]],
      [
        ['send_email', { template: 'rejection' }],
        ['auto_deny', {}],
      ],
    );
    await automate('on_status_change', [['status', 'equals', 'rejected']], [['add_tag', { tag: 'Closed' }]]);
    const [confirmed, rescued, objecting] = await Promise.all([
      addApplicant(job),
      addApplicant(job),
      addApplicant(job, { humanReview: true }),
    ]);
    await untilSteps(confirmed, 'done', 'held');
    await untilSteps(rescued, 'done', 'held');
    await untilSteps(objecting, 'human-review', 'not-rejected');
    await call('POST /workflows/:workflowId/trigger', {
      params: { workflowId: deny._id },
      body: { applicantId: unscored._id },
    });
    await untilSteps(unscored, 'doubtful-score', 'not-rejected');

    await call('POST /applicants/:id/recalculate-score', { params: { id: confirmed._id }, body: {} });
    expect(await read(confirmed)).toMatchObject({
      tags: [],
      status: { current: 'rejected', awaitingConfirmation: true },
    });
    await move(rescued, 'reviewing');
    await untilSteps(rescued, 'done', 'not-rejected');
    await move(confirmed, 'rejected', { notify: false });
    await untilSteps(confirmed, 'done', 'done', 'done');
    await eventually(async () => expect(await subjectsTo(confirmed)).toHaveLength(2));
    expect(await subjectsTo(rescued)).toEqual([expect.stringMatching(/Application received/)]);

    await move(unscored, 'rejected', { undoable: true });
    await untilSteps(unscored, 'doubtful-score', 'not-rejected');
    expect((await read(unscored)).tags).toEqual([]);
  },
);

test.concurrent(
  'switching off, editing and deleting cancel what waits, and a failed step can be retried',
  async () => {
    const { call, job, publishJob, applicant, automate, move, tag, untilSteps, hurry, read } =
      await newAutomating();
    const later = (name) => ['add_tag', { tag: name }, 1];
    const [off, edited, deleted] = [
      await automate('on_status_change', [], [later('Off')]),
      await automate('on_status_change', [], [later('Dropped'), later('Kept')]),
      await automate('on_status_change', [], [later('Deleted')]),
    ];
    await move(applicant, 'reviewing');
    const put = (workflow, body) =>
      call('PUT /workflows/:workflowId', { params: { workflowId: workflow._id }, body });
    expect((await put(off, { ...off, isActive: false })).data).toMatchObject({
      isActive: false,
      runs: { waiting: 0 },
    });
    await put(off, { isActive: true });
    await put(edited, { actions: edited.actions.slice(1) });
    await call('DELETE /workflows/:workflowId', { params: { workflowId: deleted._id } });
    await hurry();
    await hurry();
    const cancelled = ['switched-off', 'workflow-edited', 'done', 'workflow-deleted'];
    await untilSteps(applicant, ...cancelled);
    expect((await read(applicant)).tags).toEqual(['Kept']);

    const pipeline = job.pipeline.toSpliced(2, 0, { name: 'Phone screen', status: 'reviewing' });
    await publishJob({ pipeline });
    await eventually(() => automate('on_tag_add', [], [['move_to_stage', { stage: 'phone screen' }]]));
    await tag(applicant, 'Call');
    const failed = (await untilSteps(applicant, ...cancelled, 'failed')).at(-1);
    expect(failed).toMatchObject({ state: 'failed', steps: [{ error: { code: 'STAGE_NOT_FOUND' } }] });
    await call('PUT /jobs/:id', { params: { id: job._id }, body: { pipeline } });
    const retry = () => call('POST /workflow-runs/:runId/retry', { params: { runId: failed._id } });
    await retry();
    await untilSteps(applicant, ...cancelled, 'done');
    expect((await read(applicant)).status.stage.name).toBe('Phone screen');
    expect((await retry()).data.state).toBe('done');
  },
);

test.concurrent(
  'days in a stage count once from switching on, and a dry run and a run by hand reach the overdue',
  async () => {
    const {
      call,
      company,
      applicant: overdue,
      enter,
      automate,
      move,
      hurry,
      runs,
      untilSteps,
      read,
    } = await newAutomating();
    const [due, hired, fresh] = [await enter(), await enter(), await enter()];
    await move(hired, 'hired');
    const workflow = await automate(
      'on_days_in_stage',
      [],
      [
        ['add_tag', { tag: 'Stale' }],
        ['add_tag', { tag: 'stale' }],
      ],
      { days: 7 },
    );
    const backdate = (days, ...applicants) =>
      withDatabase('muster_applicants', (db) =>
        db
          .collection('applicants')
          .updateMany(
            { companyId: company._id, _id: { $in: applicants.map(({ _id }) => _id) } },
            { $set: { stageSince: new Date(Date.now() - days * 86_400_000) } },
          ),
      );
    await backdate(30, overdue);
    await backdate(7, due, hired);
    await backdate(6.9, fresh);
    await hurry('workflow-watch');
    await hurry('workflow-watch');
    await untilSteps(due, 'done', 'already-so');

    expect((await call('POST /workflows/dry-run', { body: workflow })).data).toMatchObject({
      matched: 2,
      pending: 1,
      applicants: [
        { _id: due._id, hasRun: true },
        { _id: overdue._id, hasRun: false, steps: [{ state: 'done' }, { reason: 'already-so' }] },
      ],
    });
    expect(await runs()).toHaveLength(1);
    const trigger = () =>
      call('POST /workflows/:workflowId/trigger', { params: { workflowId: workflow._id }, body: {} });
    await Promise.all([trigger(), trigger()]);
    expect(await untilSteps(overdue, 'done', 'already-so')).toMatchObject([
      { trigger: 'manual', by: { name: 'Rita Moreno' } },
    ]);
    expect((await read(overdue)).tags).toEqual(['Stale']);
    expect((await trigger()).data.started).toBe(0);
  },
);

test.concurrent('an archive and bulk re-scoring set off nothing unless asked to', async () => {
  const { call, job, automate, runs, screened } = await newAutomating();
  await automate('on_application', [], [['add_tag', { tag: 'New' }]]);
  await automate('on_score_change', [], [['add_tag', { tag: 'Scored' }]]);
  const triggers = async () => (await runs()).map(({ trigger }) => trigger);
  async function upload(email, body) {
    const resume = new Uint8Array(await (await pdfOf({ ...CARPENTER, email })).arrayBuffer());
    await call('POST /applicants/upload-archive', {
      body: { jobId: job._id, ...body },
      archive: new File([zipSync({ 'cv.pdf': resume })], 'all.zip'),
    });
    return screened(email);
  }
  const params = { id: job._id };
  async function rescore(skills, query) {
    await call('PUT /jobs/:id', { params, body: { skills } });
    await call('POST /jobs/:id/rescore', { params, query });
    await eventually(async () =>
      expect((await call('GET /jobs/:id/scores', { params })).data).toMatchObject({
        outdated: 0,
        rescoring: null,
      }),
    );
  }

  const tomas = await upload('tomas@example.com', {});
  await rescore(['Joinery'], {});
  await call('PUT /jobs/:id', { params, body: { skills: ['Triage'] } });
  await call('POST /bulk-actions', { body: { action: { kind: 'rescore' }, ids: [tomas._id] } });
  await eventually(async () => expect((await call('GET /bulk-actions')).data[0].state).toBe('done'));
  expect(await triggers()).toEqual([]);

  await rescore(['Joinery'], { runWorkflows: true });
  await upload('tove@example.com', { runWorkflows: true });
  expect(await triggers()).toEqual(['on_score_change', 'on_application', 'on_score_change']);
});

test.concurrent('a workflow that could not work is refused, with the field at fault', async () => {
  const { token, automate } = await newAutomating();
  const faultOf = (...workflow) => automate(...workflow).catch(({ issues }) => issues[0].path);
  expect(
    await Promise.all([
      faultOf('on_application', [['salary', 'equals', 1]], [HELLO]),
      faultOf('on_application', [['score', 'less_than', 'low']], [HELLO]),
      faultOf('on_application', [['tags', 'less_than', 1]], [HELLO]),
      faultOf('on_application', [['status', 'equals', 'denied']], [HELLO]),
      faultOf('on_application', [['stage', 'equals', 'Nowhere']], [HELLO]),
      faultOf('on_days_in_stage', [], [HELLO]),
      faultOf('on_application', [], []),
      faultOf('on_application', [], [[...HELLO, -1]]),
      faultOf('on_application', [], [['send_email', { template: 'missing' }]]),
      faultOf('on_interview', [], [['send_email', { template: 'interview_confirmed' }]]),
      faultOf('on_application', [], [['move_to_stage', { stage: 'Nowhere' }]]),
    ]),
  ).toEqual([
    'trigger.conditions.0.field',
    'trigger.conditions.0.value',
    'trigger.conditions.0.operator',
    'trigger.conditions.0.value',
    'trigger.conditions.0.value',
    'trigger.days',
    'actions',
    'actions.0.delay',
    'actions.0.config.template',
    'actions.0.config.template',
    'actions.0.config.stage',
  ]);

  const { _id } = await automate('on_interview', [], [['add_tag', { tag: 'Seen' }]]);
  expect((await http('POST', `/workflows/${_id}/trigger`, { token, body: { applicant: 'x' } })).status).toBe(
    400,
  );
  expect((await http('POST', `/workflows/${_id}/trigger`, { token })).body.data).toEqual({ started: 1 });
});

test.concurrent(
  'without confirmation, a workflow’s rejection stands at once and is mailed once',
  async () => {
    const { call, job, automate, addApplicant, read, untilSteps } = await newAutomating();
    await call('PUT /rejection-settings', { body: { confirmAutomatic: false } });
    await automate(
      'on_application',
      [],
      [
        ['auto_deny', {}],
        ['send_email', { template: 'rejection' }],
      ],
    );
    await automate('on_status_change', [['status', 'equals', 'rejected']], [['add_tag', { tag: 'Closed' }]]);
    const [told, objecting] = await Promise.all([
      addApplicant(job),
      addApplicant(job, { humanReview: true }),
    ]);
    await untilSteps(objecting, 'human-review', 'not-rejected');
    await mailTo(told.personalInfo.email, /^Your application/);
    await eventually(async () =>
      expect(await read(told)).toMatchObject({
        tags: ['Closed'],
        status: { current: 'rejected', awaitingConfirmation: false },
      }),
    );
    await eventually(async () => expect(await subjectsTo(told)).toHaveLength(2));
  },
);
