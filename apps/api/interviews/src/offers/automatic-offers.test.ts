import { expect, test } from '@jest/globals';
import { WEEKDAYS } from '@muster/contracts';
import {
  CARPENTER,
  eventually,
  hurry,
  mailsTo,
  mailTo,
  newInterviewing,
  NURSE,
  pdfOf,
  withDatabase,
} from '@muster/testing';

test('a high scorer who applied is offered times once, and only after the availability was saved', async () => {
  const { call, job, addApplicant, addMember, screened, saveAvailability, untilConcerns } =
    await newInterviewing();
  const offerTo = async ({ _id: applicantId }) =>
    (await call('GET /interviews/applicant/:applicantId', { params: { applicantId } })).data.offer;
  const rate = ({ _id: id }) => call('POST /applicants/:id/recalculate-score', { params: { id } });

  const early = await addApplicant(job);
  await withDatabase('muster_interviews', (database) =>
    eventually(async () =>
      expect(await database.collection('high_scorers').countDocuments({ _id: early._id })).toBe(1),
    ),
  );
  const colleague = await addMember('interviewer');
  await saveAvailability({ autoScheduleWith: [colleague.user._id] });
  await call('POST /applicants/upload-resume', {
    body: { jobId: job._id },
    resume: await pdfOf({ ...NURSE, name: 'Ines Vidal', email: 'ines@example.com' }),
  });
  const uploaded = await screened('ines@example.com');
  const [weak, strong] = await Promise.all([
    addApplicant(job, { resume: await pdfOf(CARPENTER) }),
    addApplicant(job),
  ]);

  await mailTo(strong.personalInfo.email, /^Choose a time/);
  const offer = await offerTo(strong);
  expect(offer).toMatchObject({ isAutomatic: true, interviewers: [{ userId: colleague.user._id }] });
  await call('DELETE /interviews/offers/:offerId', { params: { offerId: offer._id } });
  await Promise.all([rate(early), rate(strong)]);

  const closed = { isWorking: false, timeSlots: [] };
  await saveAvailability({ workingHours: Object.fromEntries(WEEKDAYS.map((day) => [day, closed])) });
  const last = await addApplicant(job);
  expect(await untilConcerns('no-slots')).toMatchObject([{ applicantId: last._id }]);
  const { data: rows } = await call('GET /applicants');
  expect([uploaded.status.current, weak.status.current]).toEqual(['shortlisted', 'rejected']);
  expect(await Promise.all(rows.map(offerTo))).toEqual(Array(6).fill(null));
});

test('an unanswered offer gets one nudge, and an answered one none', async () => {
  const { company, applicant, enter, offer } = await newInterviewing();
  const other = await enter();
  await (await offer({ applicantId: other._id })).confirm(0);
  const { schedulingLink } = await offer();
  expect(await hurry('interviews', 'nudge-offer', company._id)).toHaveLength(2);

  expect((await mailTo(applicant.personalInfo.email, /^Still time/)).Text).toContain(schedulingLink);
  expect(await hurry('interviews', 'nudge-offer', company._id)).toEqual([]);
  expect(
    (await mailsTo(other.personalInfo.email)).filter(({ Subject }) => /^Still time/.test(Subject)),
  ).toEqual([]);
});
