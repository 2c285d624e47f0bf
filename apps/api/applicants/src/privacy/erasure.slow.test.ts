import { randomBytes, randomInt } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { eventSubject, rebuildSteps, subjectOf } from '@muster/contracts';
import { newId } from '@muster/server/database';
import {
  apply,
  candidateAt,
  clientWith,
  connectToNats,
  conversationWith,
  deliver,
  eventually,
  indeedApplication,
  indeedApplyDataOf,
  invitationIn,
  logOf,
  mailsTo,
  mailTo,
  newDistributing,
  newInterviewing,
  NURSE,
  pdfOf,
  placesOf,
  replyTokenIn,
  requestOf,
  timeIn,
  untilErased,
  whileFrozen,
  withDatabase,
} from '@muster/testing';
import { zipSync } from 'fflate';

/** Letters only, so that it is one word to every index. */
const newMarker = () =>
  `zq${[...randomBytes(12)].map((byte) => String.fromCharCode(97 + (byte % 26))).join('')}`;

/** A PDF's text is compressed, so the marker also stands in plain after its end. */
async function markedPdf(marker: string, email: string, label: string) {
  const draft = {
    ...NURSE,
    name: `Amara ${marker}`,
    email,
    summary: `${NURSE.summary} ${marker} ${label}`,
    skills: [...(NURSE.skills ?? []), marker],
  };
  return new File([await pdfOf(draft), `\n%${marker}\n`], `${marker}-${label}.pdf`, {
    type: 'application/pdf',
  });
}

const envelopeOf = (companyId: string, type: string, data: object, schemaVersion = 1) => ({
  id: newId(),
  type,
  schemaVersion,
  companyId,
  recordVersion: 1,
  actorId: null,
  origin: 'form',
  depth: 0,
  requestId: 'test',
  occurredAt: new Date().toISOString(),
  data,
});

/** Gives the steps that changed something. */
async function rebuild(companyId: string) {
  const nats = await connectToNats();
  const context = { requestId: 'test', companyId, actorId: null, origin: 'system', depth: 0 };
  const mended: string[] = [];
  for (const step of Object.values(rebuildSteps))
    for (let after = ''; after !== null;) {
      const packet = { id: 'test', pattern: subjectOf(step), data: { input: { after }, context } };
      const { value } = (
        await nats.request(packet.pattern, JSON.stringify(packet), { timeout: 30_000 })
      ).json().response;
      if (value.mended > 0) mended.push(step.title);
      after = value.next;
    }
  await nats.close();
  return mended;
}

test('a marker in every field and file of a person is in no store and no log after their erasure', async () => {
  const since = new Date(Date.now() - 2000);
  const [marker, bystander] = [newMarker(), newMarker()];
  const phone = `312${randomInt(1e6, 1e7)}`;
  const [email, secondEmail, formerEmail] = ['a', 'b', 'c'].map((name) => `${name}.${marker}@example.com`);
  const company = await newDistributing();
  const { call, user } = company;
  const companyId = company.company._id;
  await call('PUT /analytics/fairness/settings', { body: { asksSelfIdentification: true } });
  await company.enterCredentials('indeed-apply', { id: 'apply-token', secret: 'secret' });
  const job = await company.publishJob({
    screeningQuestions: [{ id: 'why', type: 'text', question: 'Why us?' }],
  });
  const [pastJob, zipJob, boardJob] = [
    await company.publishJob(),
    await company.publishJob(),
    await company.advertise(['indeed']),
  ];
  await call('POST /workflows', {
    body: {
      name: 'Look',
      trigger: {
        type: 'on_application',
        conditions: [{ field: 'location', operator: 'not_equals', value: 'Mars' }],
      },
      actions: [{ type: 'add_tag', config: { tag: 'Seen' }, delay: 9 }],
    },
  });

  // What the person sends.
  const person = {
    firstName: marker,
    lastName: `Mc${marker}`,
    email,
    phoneNumber: phone,
    location: `${marker} City`,
  };
  const form = {
    person,
    coverLetter: `Dear ${marker}`,
    screeningAnswers: { why: marker },
    keepForOtherJobs: true,
    selfIdentification: { sex: 'female' },
  };
  const source = { details: { referrer: `https://example.com/${marker}`, utmCampaign: marker } };
  const applicant = await company.addApplicant(job, {
    ...form,
    source,
    resume: await markedPdf(marker, email, 'first'),
  });
  const applicantId = applicant._id;
  const params = { id: applicantId };
  await apply(job, { ...form, resume: await markedPdf(marker, email, 'second') });
  const { postUrl } = indeedApplyDataOf((await company.feed('indeed')).jobs[0]);
  const file = {
    fileName: `${marker}.pdf`,
    data: Buffer.from(await (await markedPdf(marker, email, 'board')).arrayBuffer()).toString('base64'),
  };
  const delivery = await indeedApplication(boardJob._id, {
    id: marker,
    applicant: { ...person, fullName: marker, resume: { file } },
  });
  expect((await deliver(postUrl, delivery, 'secret')).status).toBe(200);
  const delivered = await company.screened(email, boardJob._id);

  // What the team adds.
  const zipped = await markedPdf(marker, email, 'zip');
  const archive = new File(
    [zipSync({ [zipped.name]: new Uint8Array(await zipped.arrayBuffer()) })],
    'resumes.zip',
  );
  await call('POST /applicants/upload-archive', { body: { jobId: zipJob._id }, archive });
  const uploaded = await company.screened(email, zipJob._id);
  const { processorId } = await call('POST /applicants/upload-resume', {
    body: { jobId: zipJob._id },
    resume: zipped,
  });
  await call('POST /jobs/:id/past-candidates', { params: { id: pastJob._id }, body: { applicantId } });
  const enter = async (firstName, email) =>
    (
      await call('POST /applicants', {
        body: { personalInfo: { firstName, lastName: 'Ito', email }, position: { jobId: job._id } },
      })
    ).data;
  const [twin, other] = [
    await enter(marker, formerEmail),
    await enter(bystander, `${bystander}@example.com`),
  ];
  await call('PUT /applicants/:id', {
    params: { id: twin._id },
    body: { personalInfo: { email: secondEmail } },
  });
  const merge = async (applicantId) =>
    (await call('POST /applicants/:id/merges', { params, body: { applicantId } })).data._id;
  await call('DELETE /merges/:mergeId', {
    params: { mergeId: await merge(other._id) },
  });
  await merge(twin._id);
  await call('PATCH /applicants/:id/tags', { params, body: { add: [marker] } });
  await call('POST /applicants/:id/notes', { params, body: { text: marker } });
  await call('POST /applicants/:id/documents', {
    params,
    document: await markedPdf(marker, email, 'document'),
  });
  await call('PUT /applicants/:id/scorecards/:stageId', {
    params: { ...params, stageId: 'interview' },
    body: { comment: marker, recommendation: 'yes', submit: true },
  });
  await call('PUT /applicants/:id/offer', { params, body: { terms: marker } });
  await call('PUT /applicants/:id/requirements/:requirementId', {
    params: { ...params, requirementId: applicant.aiEvaluation.requirements[0].id },
    body: { verdict: 'partial', reason: marker },
  });
  await call('PUT /applicants/:id', {
    params: { id: delivered._id },
    body: { status: { current: 'hired', reason: marker } },
  });
  await call('POST /applicant-views', {
    body: { name: marker, query: new URLSearchParams({ search: email }).toString() },
  });
  for (const action of [{ kind: 'export' }, { kind: 'rescore' }]) {
    const bulkId = (
      await call('POST /bulk-actions', { body: { action, ids: [applicantId, twin._id, other._id] } })
    ).data._id;
    await eventually(async () =>
      expect((await call('GET /bulk-actions/:bulkId', { params: { bulkId } })).data.state).toBe('done'),
    );
  }

  // Interviews and mail.
  const { data: offer } = await call('POST /interviews/schedule/ai', {
    body: {
      applicantId: uploaded._id,
      availableSlots: [{ date: timeIn(4).slice(0, 10), startTime: '09:00', endTime: '12:00' }],
    },
  });
  await candidateAt(offer.schedulingLink).askForOtherTimes(marker);
  await call('POST /interviews/schedule', {
    body: { applicantId, dateTime: timeIn(3), type: 'video', notes: marker },
  });
  const invitation = await eventually(async () =>
    invitationIn((await mailsTo(user.email)).find(({ Attachments }) => Attachments.length)),
  );
  const attach = async (text) =>
    (await call('POST /attachments', { attachment: new File([text], `${text}.txt`) })).data._id;
  const conversation = conversationWith(company, applicant);
  await conversation.send({ subject: 'Question', content: marker, attachmentIds: [await attach(marker)] });
  await conversation.send({ content: marker, sendAt: timeIn(9) });
  await call('POST /mailings', {
    body: { content: marker, attachmentIds: [await attach(marker)], applicantIds: [applicantId] },
  });
  await call('POST /mailings', {
    body: {
      subject: 'To both',
      content: 'Hello',
      attachmentIds: [await attach(bystander)],
      applicantIds: [applicantId, other._id],
    },
  });
  await mailTo(other.personalInfo.email, /To both/);
  const replies = { token: replyTokenIn(await mailTo(email, /Question/)) };
  const upload = async () =>
    (
      await clientWith()('POST /replies/:token/attachments', {
        params: replies,
        attachment: new File([marker], `${marker}.txt`),
      })
    ).data._id;
  await clientWith()('POST /replies/:token', {
    params: replies,
    body: { text: marker, attachmentIds: [await upload()] },
  });
  await upload();
  // The shared stack has no mailbox, and no consumer that fails.
  await withDatabase('muster_notifications', async (database) => {
    const mail = {
      reason: 'unmatched',
      senderName: marker,
      address: secondEmail,
      subject: marker,
      text: marker,
      attachments: [],
    };
    await database
      .collection('tray')
      .insertOne({ ...mail, _id: newId(), companyId, occasion: newId(), createdAt: new Date() });
    const event = envelopeOf(companyId, 'applicant.submitted', { applicantId, jobId: job._id }, 99);
    await database.collection('parked_events').insertOne({
      _id: `mail-receipt:${event.id}`,
      consumer: 'mail-receipt',
      event,
      parkedAt: new Date(),
      reason: marker,
    });
  });

  // Their own requests, and an application that is only deleted.
  const [copy, erasure] = [await requestOf(email, 'copy'), await requestOf(email, 'erasure')];
  await Promise.all([copy.confirm(), erasure.confirm()]);
  const requests = (await call('GET /privacy/requests')).data;
  const paramsOf = (wanted) => ({ requestId: requests.find(({ kind }) => kind === wanted)._id });
  await call('POST /privacy/requests/:requestId/extend', {
    params: paramsOf('erasure'),
    body: { reason: marker },
  });
  await call('POST /privacy/requests/:requestId/fulfil', { params: paramsOf('copy') });
  await mailTo(email, /is ready/);
  await eventually(async () =>
    expect(
      (await call('GET /applicants/resume-status/:processorId', { params: { processorId } })).isRepeat,
    ).toBe(true),
  );
  await call('DELETE /applicants/:id', { params: { id: uploaded._id } });

  const figures = async () => {
    const { page } = await call('GET /analytics/applicants', { query: { figure: 'applied' } });
    const hires = await withDatabase('muster_jobs', (database) =>
      database.collection('hires').countDocuments({ companyId }),
    );
    return [
      page.total,
      (await call('GET /analytics/applicants', { query: { figure: 'hired' } })).page.total,
      hires,
    ];
  };
  await eventually(async () => expect(await figures()).toEqual([5, 1, 1]));
  const theirs = new RegExp(`${marker}|${phone}`, 'i');
  const planted = {
    muster_applicants:
      'activity applicants archives bulk_actions candidates deleted_applicants documents earlier_evaluations further_submissions job_offers labels merges notes privacy_requests saved_views scorecards uploads workflow_runs',
    muster_interviews: 'concerns interviews slot_offers',
    muster_jobs: 'deliveries followed_applications',
    muster_notifications: 'attachments conversations messages parked_events tray',
    s3: 'attachments documents exports resumes',
  };
  const places = Object.entries(planted).flatMap(([store, names]) =>
    names.split(' ').map((name) => `${store}.${name}`),
  );
  expect(await placesOf(theirs, since)).toEqual(expect.arrayContaining(places));
  // The export goes whole, and the timeline that named the bystander was the erased person's.
  const ofBystander = (await placesOf(new RegExp(bystander), since)).filter(
    (place) => !/exports|activity/.test(place),
  );

  await call('POST /privacy/requests/:requestId/fulfil', { params: paramsOf('erasure') });
  expect(await untilErased(company)).toMatchObject([{ applicationCount: 5 }]);
  await mailTo(email, /has been erased/);
  await eventually(async () => expect(await placesOf(theirs, since)).toEqual([]));

  // Neither late events nor the board's sending it again bring anything back.
  const nats = await connectToNats();
  const late = envelopeOf(companyId, 'applicant.scored-high', { applicantId, jobId: job._id });
  await nats.request(eventSubject(late.type), JSON.stringify(late));
  await nats.close();
  expect((await deliver(postUrl, delivery, 'secret')).body.message).toMatch(/received already/);
  const cancellation = await invitationIn(await mailTo(user.email, /An interview is cancelled/));
  expect(cancellation).toMatchObject({
    method: 'CANCEL',
    uid: invitation.uid,
    sequence: invitation.sequence + 1,
  });
  expect(cancellation.text).not.toMatch(theirs);

  expect(await rebuild(companyId)).toEqual([]);
  expect(await figures()).toEqual([5, 1, 1]);
  expect(await placesOf(theirs, since)).toEqual([]);
  expect(await placesOf(new RegExp(bystander), since)).toEqual(expect.arrayContaining(ofBystander));
  expect(logOf('applicants')).toMatch(new RegExp(`${applicantId}.*Erased a person`));
  // The id is left only where it leads to nothing.
  const withId = (await placesOf(new RegExp(applicantId), since)).filter((place) =>
    place.startsWith('muster_'),
  );
  expect(
    withId.filter(
      (place) =>
        !/\.(erased_applicants|erasure_sweeps|outbox|turns|audit_log|bulk_actions|mailings)$/.test(place),
    ),
  ).toEqual([]);
}, 240_000);

test('an erasure is shown as incomplete while a service is away, and ends when it is back', async () => {
  const company = await newInterviewing();
  const { call, applicant } = company;
  await company.schedule(timeIn(3));
  await whileFrozen('interviews', async () => {
    await call('POST /applicants/:id/erase', { params: { id: applicant._id } });
    await eventually(async () => {
      const [{ services, completedAt }] = (await call('GET /privacy/erasures')).data;
      expect([services.filter(({ isDone }) => !isDone), completedAt]).toEqual([
        [{ name: 'interviews', isDone: false }],
        undefined,
      ]);
    });
  });
  await untilErased(company);
  expect((await call('GET /interviews/upcoming')).data).toEqual([]);
});
