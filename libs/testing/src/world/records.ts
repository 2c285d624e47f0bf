import { randomBytes } from 'node:crypto';
import { newCompany, tokenOf, uniqueEmail } from '../hiring';
import { importsOf } from '../importing';
import { candidateAt, timeIn } from '../interviewing';
import { withDatabase } from '../stack';
import { archive, calendar, hook, resume, rule, table } from './things';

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

async function webhookOf({ call }) {
  const webhookId = (await call('POST /webhooks', { body: hook })).data._id;
  const { data: delivery } = await call('POST /webhooks/:webhookId/test', { params: { webhookId } });
  return { webhookId, deliveryId: delivery._id };
}

/** A company with one of everything. The job, the applicant and the interview are assigned to `member`. */
export async function newWorld(role = 'admin') {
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
  return { owner, member, ids, applicant, invitationToken: tokenOf(invitation.link) };
}
