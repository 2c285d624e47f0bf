import {
  api,
  calls,
  events,
  fullName,
  type AuditAction,
  type InputOf,
  type ReplyOf,
  type RequestOf,
} from '@muster/contracts';
import { findPage, newId, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Answers, Handles } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Accounts } from '../accounts/accounts';
import { Audit } from '../audit/audit';
import { Companies } from '../companies/companies';
import {
  invitationCollection,
  linkOf,
  presentInvitation,
  TEAM_TURN,
  tokenDigestOf,
  type InvitationRecord,
} from './invitation';

const { listInvitations, invite, resendInvitation, revokeInvitation } = api.team;
const { findInvitation } = calls.auth;

@Controller()
export class InvitationsController {
  constructor(
    @InjectModel(invitationCollection.name) private readonly invitations: Model<InvitationRecord>,
    private readonly accounts: Accounts,
    private readonly companies: Companies,
    private readonly audit: Audit,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Handles(listInvitations)
  list({ query }: RequestOf<typeof listInvitations>): Promise<ReplyOf<typeof listInvitations>> {
    return findPage(this.invitations, query, {
      filter: {},
      order: { field: 'sentAt', direction: -1 },
      present: presentInvitation,
    });
  }

  /** An address that belongs to another company is invited like any other, so that the answer tells nothing of it. */
  @Handles(invite)
  invite(request: RequestOf<typeof invite>): Promise<ReplyOf<typeof invite>> {
    const { email, role } = request.body;
    return this.transactions.run(async () => {
      await this.transactions.takeTurn(TEAM_TURN);
      if ((await this.accounts.find({ email }))?.companyId === request.caller.companyId)
        throw new Refusal('ALREADY_MEMBER');
      if (await this.invitations.exists({ email })) throw new Refusal('ALREADY_INVITED');
      return this.send({ _id: newId(), email, role }, 'team.invited', request);
    });
  }

  @Handles(resendInvitation)
  resend(request: RequestOf<typeof resendInvitation>): Promise<ReplyOf<typeof resendInvitation>> {
    return this.transactions.run(async () => {
      const invitation = found(
        await this.invitations.findById(request.params.invitationId).lean(),
        'INVITATION_NOT_FOUND',
      );
      return this.send(invitation, 'team.invitation-resent', request);
    });
  }

  @Handles(revokeInvitation)
  revoke({
    params,
    caller,
    device,
  }: RequestOf<typeof revokeInvitation>): Promise<ReplyOf<typeof revokeInvitation>> {
    return this.transactions.run(async () => {
      const { email } = found(
        await this.invitations.findByIdAndDelete(params.invitationId).lean(),
        'INVITATION_NOT_FOUND',
      );
      await this.audit.record('team.invitation-revoked', caller, device, { subject: email });
      await this.outbox.add(events.teamChanged, {}, 1);
      return { message: 'The invitation is withdrawn' };
    });
  }

  @Answers(findInvitation)
  async find({ invitationId }: InputOf<typeof findInvitation>): Promise<ReplyOf<typeof findInvitation>> {
    const invitation = await this.invitations.findById(invitationId).lean();
    return (
      invitation && {
        ...invitation,
        companyName: (await this.companies.current()).name,
        link: linkOf(invitation),
      }
    );
  }

  private async send(
    { _id, email, role }: Pick<InvitationRecord, '_id' | 'email' | 'role'>,
    action: AuditAction,
    { caller, device }: Pick<RequestOf<typeof invite>, 'caller' | 'device'>,
  ): Promise<ReplyOf<typeof invite>> {
    const inviter = await this.accounts.get(caller.userId);
    const sentAt = new Date();
    const sending = {
      email,
      role,
      inviterId: inviter._id,
      invitedBy: fullName(inviter),
      language: inviter.preferences.preferences?.language ?? 'en',
      tokenDigest: tokenDigestOf({ _id, sentAt }),
      sentAt,
    };
    const invitation = await this.invitations.findOneAndUpdate({ _id }, sending, {
      upsert: true,
      returnDocument: 'after',
    });
    await this.audit.record(action, inviter, device, {
      subject: email,
      changes: [{ field: 'role', from: null, to: role }],
    });
    await this.outbox.add(events.invitationSent, { invitationId: _id }, 1);
    return { data: presentInvitation(invitation.toObject()) };
  }
}
