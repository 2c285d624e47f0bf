import {
  api,
  calls,
  events,
  fullName,
  type InputOf,
  type ReplyOf,
  type RequestOf,
  type Role,
  type TeamMember,
} from '@muster/contracts';
import { findPage, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Answers, Handles } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { NO_COMPANY, presentUser, userCollection, type UserRecord } from '../accounts/user';
import { ApiKeys } from '../api-keys/api-keys';
import { Audit, type Act } from '../audit/audit';
import { Sessions } from '../sessions/sessions';
import { invitationCollection, TEAM_TURN, type InvitationRecord } from './invitation';

const { listMembers, listColleagues, changeRole, removeMember, leave } = api.team;

function presentMember(member: UserRecord): TeamMember {
  const { role, joinedAt, twoStep, ssoLink } = member;
  if (!role || !joinedAt) throw new Refusal('MEMBER_NOT_FOUND');
  return {
    ...presentUser(member),
    role,
    joinedAt: joinedAt.toISOString(),
    hasTwoStep: Boolean(twoStep),
    hasSsoLink: Boolean(ssoLink),
  };
}

@Controller()
export class MembersController {
  constructor(
    @InjectModel(userCollection.name) private readonly members: Model<UserRecord>,
    @InjectModel(invitationCollection.name) private readonly invitations: Model<InvitationRecord>,
    private readonly sessions: Sessions,
    private readonly apiKeys: ApiKeys,
    private readonly audit: Audit,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Handles(listMembers)
  list({ query }: RequestOf<typeof listMembers>): Promise<ReplyOf<typeof listMembers>> {
    return findPage(this.members, query, {
      filter: {},
      order: { field: 'joinedAt', direction: 1 },
      present: presentMember,
    });
  }

  @Handles(listColleagues)
  async listColleagues(): Promise<ReplyOf<typeof listColleagues>> {
    return { data: (await this.members.find().sort({ joinedAt: 1 }).lean()).map(presentMember) };
  }

  @Answers(calls.auth.memberIds)
  async ids(): Promise<string[]> {
    return this.members.distinct('_id');
  }

  @Answers(calls.auth.hasVerifiedAdmin)
  async hasVerifiedAdmin(): Promise<boolean> {
    return (await this.members.exists({ role: 'admin', emailVerified: true })) !== null;
  }

  @Answers(calls.auth.isMemberAddress)
  async isMemberAddress({ email }: InputOf<typeof calls.auth.isMemberAddress>): Promise<boolean> {
    return (await this.members.exists({ email })) !== null;
  }

  @Answers(calls.auth.listMembers)
  async roles(): Promise<ReplyOf<typeof calls.auth.listMembers>> {
    return (await this.members.find().lean()).map((member) => ({
      userId: member._id,
      name: fullName(member),
      role: presentMember(member).role,
    }));
  }

  @Handles(changeRole)
  changeRole({
    params,
    body: { role },
    caller,
    device,
  }: RequestOf<typeof changeRole>): Promise<ReplyOf<typeof changeRole>> {
    return this.transactions.run(async () => {
      const before = await this.setRole(params.userId, role, { caller, device });
      if (before.role !== role) {
        const changes = [{ field: 'role', from: before.role, to: role }];
        await this.audit.record('team.role-changed', caller, device, { subject: fullName(before), changes });
      }
      return { data: presentMember({ ...before, role }) };
    });
  }

  @Handles(removeMember)
  remove({
    params: { userId },
    caller,
    device,
  }: RequestOf<typeof removeMember>): Promise<ReplyOf<typeof removeMember>> {
    return this.transactions.run(async () => {
      const removed = await this.setRole(userId, null, { caller, device });
      await this.sessions.end({ userId });
      await this.audit.record('team.removed', caller, device, { subject: fullName(removed) });
      return { message: 'The member is removed and signed out' };
    });
  }

  @Handles(leave)
  leave({ caller, device }: RequestOf<typeof leave>): Promise<ReplyOf<typeof leave>> {
    return this.transactions.run(async () => {
      await this.setRole(caller.userId, null, { caller, device });
      await this.audit.record('team.left', caller, device);
      return { message: 'You have left the company' };
    });
  }

  /** A role of null takes them out of the company. Gives the member as they were. */
  private async setRole(userId: string, role: Role | null, act: Act): Promise<UserRecord> {
    await this.transactions.takeTurn(TEAM_TURN);
    const before = found(
      await this.members.findByIdAndUpdate(userId, role ? { role } : NO_COMPANY).lean(),
      'MEMBER_NOT_FOUND',
    );
    if (!(await this.members.exists({ role: 'admin' }))) throw new Refusal('LAST_ADMIN');

    // Or someone could come back through a key, or an invitation to an address of their own.
    if (role !== 'admin') {
      await this.invitations.deleteMany({ inviterId: userId });
      await this.apiKeys.revoke({ 'createdBy.userId': userId }, act);
    }
    if (!role) await this.sessions.endSingleSignOns([userId]);
    await this.sessions.refreshAccess({ userId });
    await this.outbox.add(events.teamChanged, {}, 1);
    return before;
  }
}
