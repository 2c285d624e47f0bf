// Walks the contract, so that a new endpoint is covered the moment that it is declared.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { admitsKeys, endpoints, failure, fileFieldOf, ROLES } from '@muster/contracts';
import {
  candidateAt,
  CARPENTER,
  enrol,
  pdfOf,
  http,
  importsOf,
  newCompany,
  newUser,
  startCalendarServer,
  startIdentityProvider,
  startWebhookReceiver,
  timeIn,
  stack,
  uniqueEmail,
  windowIn,
  withDatabase,
} from '@muster/testing';
import { zipSync } from 'fflate';
import sharp from 'sharp';

const routeOf = ({ method, path }) => `${method} ${path}`;
const each = (selected) => test.each(selected.map((endpoint) => [routeOf(endpoint), endpoint]));

const guarded = endpoints.filter(({ access }) => access.level === 'user' || access.level === 'member');
const forMembers = endpoints.filter(({ access }) => access.level === 'member');
const calendars = await startCalendarServer();
afterAll(() => calendars.stop());
const receiver = await startWebhookReceiver();
afterAll(() => receiver.stop());
const calendar = { kind: 'ics', url: calendars.publish().url };
const identityProvider = await startIdentityProvider();
afterAll(() => identityProvider.stop());
const day = windowIn(3);
const resume = await pdfOf(CARPENTER);
const picture = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
  .png()
  .toBuffer();

const archive = new File([zipSync({ 'cv.pdf': new Uint8Array(await resume.arrayBuffer()) })], 'resumes.zip');

const table = new File(['Name\nIda Lind'], 'people.csv');

/** What a member has made of their own, and a past candidate from another job. */
async function workOf({ call }, owner, jobId, id) {
  const made = async (route, input) => (await call(route, input)).data;
  const other = await owner.publishJob();
  const past = await owner.addApplicant(other, { keepForOtherJobs: true });
  const [twin, namesake] = await Promise.all(
    ['Twin', 'Namesake'].map((firstName) =>
      made('POST /applicants', { body: { personalInfo: { firstName }, position: { jobId: other._id } } }),
    ),
  );
  const params = { id };
  return {
    pastId: past._id,
    board: (await made('POST /job-distribution/boards', { body: { name: 'Parish notices' } })).id,
    expenseId: (await made('POST /job-distribution/expenses', { body: { board: 'indeed', amount: 5 } }))._id,
    namesakeId: namesake._id,
    mergeId: (await made('POST /applicants/:id/merges', { params, body: { applicantId: twin._id } }))._id,
    noteId: (await made('POST /applicants/:id/notes', { params, body: { text: 'Called' } }))._id,
    documentId: (await made('POST /applicants/:id/documents', { params, document: resume })).id,
    connectionId: (await made('POST /interviews/me/calendars', { body: calendar }))._id,
    viewId: (await made('POST /applicant-views', { body: { name: 'Mine', query: '' } }))._id,
    bulkId: (
      await made('POST /bulk-actions', { body: { action: { kind: 'tag', tags: ['Walk'] }, ids: [id] } })
    )._id,
    archiveId: (await made('POST /applicants/upload-archive', { body: { jobId }, archive }))._id,
  };
}

const wording = { subject: 'Hello', sections: [{ type: 'content', content: 'Hello' }] };

/** Mail that waits, and two items in the tray, which the shared stack has no mailbox to bring. */
async function mailOf({ call }, companyId, applicantId) {
  const body = { content: 'Hello', sendAt: timeIn(9), applicantIds: [applicantId] };
  const [itemId, spareItemId] = [1, 2].map(() => randomBytes(12).toString('hex'));
  const item = {
    companyId,
    reason: 'unmatched',
    senderName: '',
    address: '',
    subject: '',
    text: '',
    attachments: [],
  };
  await withDatabase('muster_notifications', (database) =>
    database
      .collection('tray')
      .insertMany(
        [itemId, spareItemId].map((_id) => ({ ...item, _id, occasion: _id, createdAt: new Date() })),
      ),
  );
  return {
    itemId,
    spareItemId,
    messageId: (await call('POST /conversations/:applicantId/messages', { params: { applicantId }, body }))
      .data._id,
    mailingId: (await call('POST /mailings', { body })).data._id,
  };
}

const rule = {
  trigger: { type: 'on_interview' },
  actions: [{ type: 'add_tag', config: { tag: 'Seen' }, delay: 9 }],
};

async function workflowOf({ call }, applicantId) {
  const workflowId = (await call('POST /workflows', { body: { name: 'Walk', ...rule } })).data._id;
  await call('POST /workflows/:workflowId/trigger', { params: { workflowId }, body: { applicantId } });
  return { workflowId, runId: (await call('GET /workflow-runs')).data[0]._id };
}

async function requestsOf({ call }, { _id: jobId }) {
  const askerEmail = uniqueEmail();
  await call('POST /applicants', {
    body: { personalInfo: { firstName: 'Asa', email: askerEmail }, position: { jobId } },
  });
  const record = async (kind) =>
    (await call('POST /privacy/requests', { body: { email: askerEmail, kind } })).data._id;
  return { askerEmail, requestId: await record('erasure'), copyRequestId: await record('copy') };
}

const hook = { name: 'Walk', url: receiver.url, events: ['applicant.hired'] };

async function webhookOf({ call }) {
  const webhookId = (await call('POST /webhooks', { body: hook })).data._id;
  const { data: delivery } = await call('POST /webhooks/:webhookId/test', { params: { webhookId } });
  return { webhookId, deliveryId: delivery._id };
}

/** A company with one of everything. The job, the applicant and the interview are assigned to `member`. */
async function newWorld(role = 'admin') {
  const owner = await newCompany();
  const [member, colleague] = [await owner.addMember('recruiter'), await owner.addMember('interviewer')];
  const { data: job } = await member.call('POST /jobs', {
    body: { title: 'Nurse', description: 'Wound care', status: 'active' },
  });
  const applicant = await owner.addApplicant(job);
  await owner.call('PUT /applicants/:id', {
    params: { id: applicant._id },
    body: { status: { current: 'reviewing' } },
  });
  const applicantId = applicant._id;
  const { data: interview } = await member.call('POST /interviews/schedule', {
    body: { applicantId, dateTime: timeIn(3) },
  });
  const { data: offer } = await member.call('POST /interviews/schedule/ai', { body: { applicantId } });
  await candidateAt(offer.schedulingLink).askForOtherTimes();
  const [concern] = (await member.call('GET /interviews/concerns')).data;
  const work = await workOf(member, owner, job._id, applicant._id);
  const mail = await mailOf(member, owner.company._id, applicantId);
  await owner.call('PUT /team/members/:userId', { params: { userId: member.user._id }, body: { role } });

  const { data: invitation } = await owner.call('POST /team/invitations', {
    body: { email: uniqueEmail(), role: 'recruiter' },
  });
  const { processorId } = await owner.call('POST /applicants/upload-resume', {
    body: { jobId: job._id },
    resume,
  });
  const [session] = (await owner.call('GET /auth/sessions')).data;
  const imports = importsOf(owner);
  const ids = {
    ...work,
    ...(await workflowOf(owner, applicantId)),
    ...mail,
    importId: (await imports.bringIn(table))._id,
    waitingImportId: (await imports.preview(table))._id,
    ...(await requestsOf(owner, job)),
    ...(await webhookOf(owner)),
    companyId: owner.company._id,
    jobId: job._id,
    applicantId: applicant._id,
    requirementId: applicant.aiEvaluation.requirements[0].id,
    processorId,
    userId: colleague.user._id,
    invitationId: invitation._id,
    sessionId: session._id,
    apiKeyId: (await owner.call('POST /api-keys', { body: { name: 'Walk', role: 'recruiter' } })).data._id,
    interviewId: interview._id,
    offerId: offer._id,
    concernId: concern._id,
  };
  return { owner, member, ids };
}

function bodyFor({ id, method, upload }, ids) {
  if (upload && upload !== 'resume') {
    const form = new FormData();
    form.set('jobId', ids.jobId);
    const files = { anyResume: resume, document: resume, archive, import: table };
    form.set(fileFieldOf(upload), files[upload] ?? new File([picture], 'picture.png'));
    return form;
  }
  const bodies = {
    'jobs.create': { title: 'Porter', description: 'Move patients' },
    'jobs.createWithDistribution': { title: 'Porter', description: 'Move patients' },
    'jobs.preview': { title: 'Porter', description: 'Move patients' },
    'jobs.generateContent': { field: 'description', jobTitle: 'Porter' },
    'jobs.saveDefaultPipeline': { pipeline: [] },
    'jobs.renameSite': { slug: `site-${ids.companyId}` },
    'jobs.publish': { jobId: ids.jobId, selectedBoards: ['glassdoor'] },
    'jobs.addJobBoard': { name: 'Campus' },
    'jobs.setJobBoardAccount': { accountId: '1234' },
    'jobs.saveCredentials': { id: 'client', secret: 'secret' },
    'jobs.completeIndeedAuth': { code: 'code', state: 'state' },
    'jobs.validateIndeedXml': { xmlContent: '<source/>' },
    'jobs.validateIndeedQuestions': { questionsJson: [] },
    'jobs.sendIndeedApplication': { postUrl: `${stack().url}/api/health`, applicationData: {} },
    'jobs.generateIndeedSignature': { payload: '{}', secret: 'secret' },
    'jobs.setBudget': { monthlyBudget: 100 },
    'jobs.addExpense': { board: 'indeed', amount: 5 },
    'applicants.correct': { summary: 'Surgical nurse' },
    'applicants.overrule': { verdict: null },
    'applicants.update': { status: { current: 'offer' } },
    'applicants.create': { personalInfo: { firstName: 'Ida' }, position: { jobId: ids.jobId } },
    'applicants.setTags': { add: ['Nights'] },
    'applicants.saveView': { name: 'Best', query: 'sort=-score' },
    'applicants.startBulk': { action: { kind: 'export' }, ids: [ids.applicantId] },
    'applicants.createWorkflow': { name: 'Walk', ...rule },
    'applicants.dryRunWorkflow': rule,
    'applicants.saveFairnessSettings': { asksSelfIdentification: true },
    'applicants.startAuditorExport': { year: 2030 },
    'applicants.savePolicy': { confirm: false },
    'applicants.holdCompany': { reason: 'A claim' },
    'applicants.holdPerson': { reason: 'A claim' },
    'applicants.recordRequest': { email: ids.askerEmail, kind: 'erasure' },
    'applicants.extendRequest': { reason: 'Many files' },
    'applicants.declineRequest': { reason: 'A claim' },
    'applicants.addNote': { text: 'Called' },
    'applicants.editNote': { text: 'Called twice' },
    'applicants.dismissDuplicate': { applicantId: ids.namesakeId },
    'applicants.mergePeople': { applicantId: ids.namesakeId },
    'applicants.addPastCandidate': { applicantId: ids.pastId },
    'interviews.offerSlots': { applicantId: ids.applicantId },
    'interviews.schedule': { applicantId: ids.applicantId, dateTime: timeIn(5) },
    'interviews.findTimes': { applicantId: ids.applicantId },
    'interviews.findConflicts': { applicantId: ids.applicantId, dateTime: timeIn(5) },
    'interviews.recordOutcome': { status: 'scheduled' },
    'interviews.connectCalendar': calendar,
    'interviews.saveZoom': { accountId: 'account', clientId: 'client', clientSecret: 'secret' },
    'interviews.moveBooking': { slotIndex: 0 },
    'interviews.confirmSlot': { slotIndex: 0 },
    'notifications.saveTemplate': { key: 'walk', ...wording },
    'notifications.previewTemplate': wording,
    'notifications.sendTestMail': wording,
    'notifications.sendMessage': { content: 'Hello' },
    'notifications.sendMailing': { content: 'Hello', applicantIds: [ids.applicantId] },
    'notifications.fileTrayItem': { applicantId: ids.applicantId },
    'notifications.createWebhook': hook,
    'auth.invite': { email: uniqueEmail(), role: 'recruiter' },
    'auth.createApiKey': { name: 'Walk', role: 'recruiter' },
    'auth.saveIdentityProvider': identityProvider.settings,
    'auth.changeRole': { role: 'recruiter' },
  };
  return method === 'GET' ? undefined : (bodies[id] ?? {});
}

/** A request that names the given records wherever the endpoint takes an id. */
function request(endpoint, ids, token?: string) {
  const id = endpoint.path.startsWith('/job') ? ids.jobId : ids.applicantId;
  const values = {
    ...ids,
    id,
    ...(endpoint.method === 'DELETE' && { itemId: ids.spareItemId }),
    ...(endpoint.id === 'jobs.setJobBoardAccount' && { board: 'linkedin' }),
    ...(/chooseForImport|discardImport/.test(endpoint.id) && { importId: ids.waitingImportId }),
    ...(endpoint.id === 'applicants.fulfilRequest' && { requestId: ids.copyRequestId }),
    kind: 'indeed-apply',
    provider: 'indeed',
    date: day.date,
    key: 'rejection',
    stageId: 'interview',
    token: 'unknown',
    signature: 'unknown',
    name: 'unknown',
    slug: 'unknown',
  };
  const path = endpoint.path.replace(/:(\w+)/g, (_, name) => {
    if (!(name in values)) throw new Error(`Teach this test the parameter "${name}"`);
    return values[name];
  });
  const query =
    {
      'applicants.listBehind': '?figure=applied',
      'gateway.export-figure': '?figure=applied',
      'jobs.recommendBoards': `?jobId=${ids.jobId}`,
      'jobs.completeIndeedAuthByQuery': '?code=code&state=state',
    }[endpoint.id] ?? '';
  return http(endpoint.method, path + query, { token, body: bodyFor(endpoint, ids) });
}

const NAMING_IN_BODY = [
  'jobs.publish',
  'jobs.recommendBoards',
  'interviews.offerSlots',
  'interviews.schedule',
  'interviews.findTimes',
  'interviews.findConflicts',
  'applicants.uploadResume',
  'applicants.uploadArchive',
  'applicants.create',
];
/** The world has no account with any provider, so these can only say so. */
const NEEDING_A_PROVIDER = [
  'jobs.getIndeedAuthUrl',
  'jobs.completeIndeedAuth',
  'jobs.completeIndeedAuthByQuery',
  'jobs.refreshIndeedToken',
  'jobs.syncIndeed',
  'jobs.openMarketplace',
  'jobs.checkJobTargetPostings',
];
const namesARecord = ({ id, path }) => /:\w*[iI]d\b/.test(path) || NAMING_IN_BODY.includes(id);
const namesAJobOrApplicant = ({ id, path }) =>
  /:(id|jobId|applicantId|processorId|archiveId|bulkId|interviewId|offerId|concernId|messageId|mailingId|runId|importId)\b/.test(
    path,
  ) || NAMING_IN_BODY.includes(id);
const lists = forMembers.filter(
  (endpoint) =>
    endpoint.method === 'GET' &&
    !namesAJobOrApplicant(endpoint) &&
    !/:(userId|webhookId)/.test(endpoint.path) &&
    !NEEDING_A_PROVIDER.includes(endpoint.id),
);

let world, stranger, loner;
beforeAll(async () => {
  [world, stranger, loner] = await Promise.all([newWorld(), newCompany(), newUser()]);
});

test('docs/security.md gives each endpoint the roles that the contract does', () => {
  const rows = [
    ...readFileSync('docs/security.md', 'utf8').matchAll(
      /^\|([^|]+)\|((?:\s*(?:all|assigned|–)\s*\|){4})(.+)\|$/gm,
    ),
  ];
  const documented = rows.flatMap(([, , cells, routes]) =>
    [...routes.matchAll(/`([^`]+)`/g)].map(([, route]) => [
      route,
      cells.split('|', 4).map((cell) => cell.trim()),
    ]),
  );
  const reachOf = ({ roles, scope }, role) => {
    if (!roles.includes(role)) return '–';
    return scope === 'assigned' && (role === 'hiring_manager' || role === 'interviewer') ? 'assigned' : 'all';
  };
  const declared = forMembers.map((endpoint) => [
    routeOf(endpoint),
    ROLES.map((role) => reachOf(endpoint.access, role)),
  ]);
  expect(Object.fromEntries(documented)).toEqual(Object.fromEntries(declared));
});

describe('an anonymous caller gets 401', () => {
  each(guarded)('%s', async (_, endpoint) => {
    for (const token of [undefined, 'not.a.token']) {
      const { status, body } = await request(endpoint, world.ids, token);
      expect([status, failure.parse(body).code]).toEqual([401, 'UNAUTHENTICATED']);
    }
  });
});

describe('a user without a company is refused', () => {
  each(forMembers)('%s', async (_, endpoint) => {
    const { body } = await request(endpoint, world.ids, loner.token);
    expect(body.code).toBe(endpoint.path.includes(':companyId') ? 'COMPANY_NOT_FOUND' : 'COMPANY_REQUIRED');
  });
});

describe('an API key is refused', () => {
  const forPeople = guarded.filter(({ access }) => !admitsKeys(access));
  let key;
  beforeAll(async () => {
    ({ key } = (await world.owner.call('POST /api-keys', { body: { name: 'Walk', role: 'admin' } })).data);
  });

  test('wherever keys, sign-in, the team or an account could be changed', () => {
    const changing = guarded.filter(
      ({ method, path }) =>
        method !== 'GET' && /^\/(api-keys|sign-in-settings|team|auth|interviews\/me)\b/.test(path),
    );
    expect(changing.filter((endpoint) => !forPeople.includes(endpoint)).map(routeOf)).toEqual([]);
  });

  each(forPeople)('%s', async (_, endpoint) => {
    expect((await request(endpoint, world.ids, key)).body.code).toBe('API_KEY_NOT_ALLOWED');
  });
});

test('a member who owes two-step sign-in can only enrol or sign out', async () => {
  const owner = await newCompany();
  const { token } = await owner.addMember('admin');
  await enrol(owner);
  await owner.call('PUT /sign-in-settings', { body: { requireTwoStep: true } });
  const open = [];
  for (const endpoint of endpoints.filter(
    ({ id, access }) => access.level !== 'public' && id !== 'auth.logout',
  )) {
    const { body } = await request(endpoint, { ...world.ids, companyId: owner.company._id }, token);
    if (body.code !== 'TWO_STEP_ENROLMENT_REQUIRED') open.push(routeOf(endpoint));
  }
  expect(open.sort()).toEqual([
    'GET /auth/me',
    'GET /auth/two-step',
    'POST /auth/two-step/confirm',
    'POST /auth/two-step/setup',
  ]);
  expect((await http('POST', '/auth/logout', { token })).status).toBe(200);
});

describe('another company’s id answers 404', () => {
  each(endpoints.filter((endpoint) => endpoint.access.level !== 'public' && namesARecord(endpoint)))(
    '%s',
    async (_, endpoint) => {
      expect((await request(endpoint, world.ids, stranger.token)).status).toBe(404);
      if (endpoint.path.includes(':companyId') && endpoint.path.includes(':jobId')) {
        expect(
          (await request(endpoint, { ...world.ids, companyId: stranger.company._id }, stranger.token)).status,
        ).toBe(404);
      }
    },
  );
});

describe('lists and counts show nothing of another company', () => {
  each(lists)('%s', async (_, endpoint) => {
    const { status, body } = await request(
      endpoint,
      { ...world.ids, companyId: stranger.company._id },
      stranger.token,
    );
    expect(status).toBe(200);
    expect(JSON.stringify(body)).not.toMatch(
      new RegExp([...Object.values(world.ids), world.owner.user._id].join('|')),
    );
  });
});

describe.each(['hiring_manager', 'interviewer'])('a %s sees nothing that is not assigned to them', (role) => {
  const assigned = forMembers.filter(
    ({ access }) => access.scope === 'assigned' && access.roles.includes(role),
  );
  let outsider;
  beforeAll(async () => {
    outsider = await world.owner.addMember(role);
  });

  each(assigned.filter(namesAJobOrApplicant))('%s', async (_, endpoint) => {
    expect((await request(endpoint, world.ids, outsider.token)).status).toBe(404);
  });

  each(assigned.filter((endpoint) => lists.includes(endpoint)))('%s', async (_, endpoint) => {
    const { status, body } = await request(endpoint, world.ids, outsider.token);
    expect([status, body.page?.total ?? body.data?.total ?? 0]).toEqual([200, 0]);
    expect(JSON.stringify(body)).not.toMatch(new RegExp(`${world.ids.jobId}|${world.ids.applicantId}`));
  });

  test('and of a job, only what the public sees', async () => {
    expect((await http('GET', `/jobs/${world.ids.jobId}`, { token: outsider.token })).body).toEqual(
      (await http('GET', `/jobs/${world.ids.jobId}`)).body,
    );
  });
});

describe.each(ROLES)('a member who is %s is answered as the contract says', (role) => {
  // Those that take something away come last, each after all that needs it.
  const LAST = [
    'notifications.cancelMessage',
    'interviews.cancel',
    'interviews.remove',
    'interviews.disconnectCalendar',
    'applicants.undoMove',
    'applicants.attachResume',
    'applicants.removeNote',
    'applicants.removeWorkflow',
    'applicants.remove',
    'applicants.restore',
    'applicants.declineRequest',
    'applicants.erasePerson',
    'jobs.remove',
    'notifications.removeWebhook',
    'auth.revokeInvitation',
    'auth.removeMember',
    'auth.deleteCompany',
    'auth.leave',
  ];
  let own;
  beforeAll(async () => {
    own = await newWorld(role);
  });

  each(forMembers.toSorted((one, other) => LAST.indexOf(one.id) - LAST.indexOf(other.id)))(
    '%s',
    async (_, endpoint) => {
      // The company may be deleted only once nothing else needs it, and leaving needs it too.
      const { member, ids } =
        endpoint.id === 'auth.deleteCompany' && role === 'admin' ? await newWorld(role) : own;
      const { status } = await request(endpoint, ids, member.token);
      const allowed = NEEDING_A_PROVIDER.includes(endpoint.id) ? 409 : (endpoint.status ?? 200);
      expect(status).toBe(endpoint.access.roles.includes(role) ? allowed : 403);
    },
  );
});

describe('every other endpoint has a handler', () => {
  each(endpoints.filter(({ access, produces }) => access.level !== 'member' && !produces))(
    '%s',
    async (_, endpoint) => {
      const { status, body } = await request(endpoint, world.ids, (await newUser()).token);
      expect(status).toBeLessThan(500);
      expect(body.code).not.toBe('NOT_FOUND');
    },
  );
});

describe('the cookie’s routes refuse another site', () => {
  each(endpoints.filter(({ sessionCookie }) => sessionCookie))('%s', async (_, { method, path }) => {
    for (const origin of ['https://other.example', 'null']) {
      expect((await http(method, path, { body: {}, headers: { origin } })).body.code).toBe('FOREIGN_ORIGIN');
    }
  });
});
