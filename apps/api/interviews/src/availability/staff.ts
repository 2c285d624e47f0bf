import { calls, type Role, type Signature } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';

export interface Member extends Signature {
  role: Role;
}

const signatureOf = ({ userId, name }: Signature): Signature => ({ userId, name });

/** A hiring manager could open neither the applicant nor the scorecard of a job that is not theirs. */
export const mayInterviewFor = ({ userId, role }: Member, hiringTeam: string[]): boolean =>
  role !== 'hiring_manager' || hiringTeam.includes(userId);

@Injectable()
export class Staff {
  constructor(private readonly rpc: Rpc) {}

  all(): Promise<Member[]> {
    return this.rpc.ask(calls.auth.listMembers, {});
  }

  async named(userIds: string[], jobId?: string): Promise<Signature[]> {
    const all = await this.all();
    const members = [...new Set(userIds)].map((id) =>
      found(
        all.find(({ userId }) => userId === id),
        'MEMBER_NOT_FOUND',
      ),
    );
    if (jobId && members.some(({ role }) => role === 'hiring_manager')) {
      const { hiringTeam } = found(await this.rpc.ask(calls.jobs.findJob, { jobId }), 'JOB_NOT_FOUND');
      if (!members.every((member) => mayInterviewFor(member, hiringTeam)))
        throw new Refusal('INTERVIEWER_NOT_ON_JOB');
    }
    return members.map(signatureOf);
  }
}
