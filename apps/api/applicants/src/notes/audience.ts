import { calls, type Role, type Signature } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { Injectable } from '@nestjs/common';
import type { ApplicantRecord } from '../applicant/applicant';
import { JobCopies } from '../jobs/job-copies';

/** The members who can see an applicant: the gateway's rule of reach, asked from the other end. */
@Injectable()
export class Audience {
  constructor(
    private readonly jobs: JobCopies,
    private readonly rpc: Rpc,
  ) {}

  async of(applicant: Pick<ApplicantRecord, '_id' | 'jobId'>): Promise<Signature[]> {
    const [members, { hiringTeam }, interviewers] = await Promise.all([
      this.rpc.ask(calls.auth.listMembers, {}),
      this.jobs.of(applicant),
      this.rpc.ask(calls.interviews.interviewersOf, { applicantId: applicant._id }),
    ]);
    const assigned: Partial<Record<Role, string[]>> = {
      hiring_manager: hiringTeam,
      interviewer: interviewers,
    };
    return members
      .filter(({ userId, role }) => assigned[role]?.includes(userId) ?? true)
      .map(({ userId, name }) => ({ userId, name }))
      .sort((one, other) => one.name.localeCompare(other.name));
  }
}
