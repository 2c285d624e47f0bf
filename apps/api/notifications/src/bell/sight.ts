import { calls, type Role } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { currentContext, withContext } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import type { QueryFilter } from 'mongoose';
import type { NotificationRecord } from './news';
import { kindsFor } from './rules';

interface Viewer {
  userId: string;
  role: Role;
}

/** The member's notifications that their role and the context's reach allow now, whatever held when they were made. */
export function visibleTo({ userId, role }: Viewer): QueryFilter<NotificationRecord> {
  const { reach } = currentContext();
  const own = { userId, isHidden: false };
  if (!reach) return own;
  return {
    ...own,
    kind: { $in: kindsFor(role) },
    $or: [
      { jobId: { $in: reach.jobIds } },
      { applicantId: { $in: reach.applicantIds } },
      { jobId: { $exists: false } },
    ],
  };
}

/** Gives mail and SMS the reach that the gateway gives a member's requests. */
@Injectable()
export class Sight {
  constructor(private readonly rpc: Rpc) {}

  async as<T>({ userId, role }: Viewer, work: () => Promise<T>): Promise<T> {
    if (role === 'admin' || role === 'recruiter') return work();
    const reach = {
      jobIds: role === 'hiring_manager' ? await this.rpc.ask(calls.jobs.assignedTo, { userId }) : [],
      applicantIds:
        role === 'interviewer' ? await this.rpc.ask(calls.interviews.intervieweesOf, { userId }) : [],
    };
    return withContext({ reach }, work);
  }

  /** Whether they are a member who may act on the job's applicants. */
  async hiresFor(userId: string, jobId: string): Promise<boolean> {
    const [member] = await this.rpc.ask(calls.auth.listSubscribers, { userId });
    if (!member) return false;
    return this.as(
      { userId, role: member.role },
      async () => currentContext().reach?.jobIds.includes(jobId) ?? true,
    );
  }
}
