import assert from 'node:assert/strict';
import { eventually } from './eventually';
import { clientWith, newCompany, tokenOf, windowIn } from './hiring';

/** A company with one applicant, whom a hiring manager and an interviewer reach too. */
export async function newPanel() {
  const company = await newCompany();
  const [manager, interviewer] = await Promise.all([
    company.addMember('hiring_manager', 'Hana'),
    company.addMember('recruiter', 'Ivo'),
  ]);
  const job = await company.publishJob({ hiringTeam: [manager.user._id] });
  const applicant = await company.addApplicant(job);

  // An interview belongs to the member who offered it, which an interviewer may not do.
  const { data: offer } = await interviewer.call('POST /interviews/schedule/ai', {
    body: { applicantId: applicant._id, availableSlots: [windowIn(3)] },
  });
  await clientWith()('POST /interviews/slots/confirm/:token', {
    params: { token: tokenOf(offer.schedulingLink) },
    body: { slotIndex: 0 },
  });
  await company.call('PUT /team/members/:userId', {
    params: { userId: interviewer.user._id },
    body: { role: 'interviewer' },
  });
  await eventually(async () => {
    const { data } = await company.call('GET /applicants/:id', { params: { id: applicant._id } });
    assert.equal(data.status.current, 'interview');
  });
  return { ...company, job, applicant, params: { id: applicant._id }, manager, interviewer };
}
