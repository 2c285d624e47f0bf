import assert from 'node:assert/strict';
import { eventually } from './eventually';
import { newCompany } from './hiring';
import { timeIn } from './interviewing';

/** A company with one applicant, whom a hiring manager and an interviewer reach too. */
export async function newPanel() {
  const company = await newCompany();
  const [manager, interviewer] = await Promise.all([
    company.addMember('hiring_manager', 'Hana'),
    company.addMember('interviewer', 'Ivo'),
  ]);
  const job = await company.publishJob({ hiringTeam: [manager.user._id] });
  const applicant = await company.addApplicant(job);

  await company.call('POST /interviews/schedule', {
    body: {
      applicantId: applicant._id,
      dateTime: timeIn(3, '09:00'),
      interviewerIds: [interviewer.user._id],
    },
  });
  await eventually(async () => {
    const { data } = await company.call('GET /applicants/:id', { params: { id: applicant._id } });
    assert.equal(data.status.current, 'interview');
  });
  return { ...company, job, applicant, params: { id: applicant._id }, manager, interviewer };
}
