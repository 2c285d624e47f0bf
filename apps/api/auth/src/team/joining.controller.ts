import { api, events, type ReplyOf, type RequestOf } from '@muster/contracts';
import { acrossCompanies, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Handles } from '@muster/server/rpc';
import { asCompany, digestOf, found, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Accounts } from '../accounts/accounts';
import { hashPassword } from '../accounts/passwords';
import type { UserRecord } from '../accounts/user';
import { Audit } from '../audit/audit';
import { Companies } from '../companies/companies';
import { PasswordChecks } from '../sessions/password-checks';
import { Sessions } from '../sessions/sessions';
import { SecondStep } from '../two-step/second-step';
import { expiryOf, invitationCollection, TEAM_TURN, type InvitationRecord } from './invitation';

const { getInvitation, joinAsNewUser, joinWithAccount } = api.team;

type Joined = ReplyOf<typeof joinWithAccount>;

/** What someone does through an invitation's link, which is all that names the company. */
@Controller()
export class JoiningController {
  constructor(
    @InjectModel(invitationCollection.name) private readonly invitations: Model<InvitationRecord>,
    private readonly accounts: Accounts,
    private readonly companies: Companies,
    private readonly passwordChecks: PasswordChecks,
    private readonly secondStep: SecondStep,
    private readonly sessions: Sessions,
    private readonly audit: Audit,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Handles(getInvitation)
  async get({ params }: RequestOf<typeof getInvitation>): Promise<ReplyOf<typeof getInvitation>> {
    const invitation = await this.invitationOf(params.token);
    const company = await asCompany(invitation.companyId, () => this.companies.current());
    const hasAccount = (await this.accounts.find({ email: invitation.email })) !== null;
    return { data: { ...invitation, companyName: company.name, hasAccount } };
  }

  @Handles(joinAsNewUser)
  async joinAsNewUser(request: RequestOf<typeof joinAsNewUser>): Promise<Joined> {
    const invitation = await this.invitationOf(request.params.token);
    const { password, ...identity } = request.body;
    const passwordHash = await hashPassword(password);
    return this.join(invitation, request, () =>
      this.accounts.create({ ...identity, email: invitation.email, passwordHash }),
    );
  }

  @Handles(joinWithAccount)
  async joinWithAccount(request: RequestOf<typeof joinWithAccount>): Promise<Joined> {
    const invitation = await this.invitationOf(request.params.token);
    const user = await this.accounts.find({ email: invitation.email });
    const passes = await this.passwordChecks.passes(
      invitation.email,
      user,
      request.body.password,
      request.device,
    );
    if (!user || !passes) throw new Refusal('INVALID_CREDENTIALS');
    // Before the code is asked for, so that none is spent in vain.
    if (user.companyId) throw new Refusal('COMPANY_EXISTS');
    await this.secondStep.confirm(user, request.body.code, request.device);
    return this.join(invitation, request, async () => user);
  }

  private join(
    { _id, companyId, email, role, tokenDigest, inviterId }: InvitationRecord,
    browser: Pick<RequestOf<typeof joinWithAccount>, 'cookie' | 'device'>,
    account: () => Promise<UserRecord>,
  ): Promise<Joined> {
    return asCompany(companyId, () =>
      this.transactions.run(async () => {
        await this.transactions.takeTurn(TEAM_TURN);
        const isPending = await this.invitations.findOneAndDelete({ _id, tokenDigest });
        // A deleted company has no admins left.
        const inviter = await this.accounts.find({ _id: inviterId });
        if (!isPending || inviter?.companyId !== companyId || inviter.role !== 'admin')
          throw new Refusal('INVITATION_NOT_FOUND');

        const user = await account();
        const membership = { companyId, role, joinedAt: new Date(), emailVerified: true };
        // The link proves only the invited address, which the account may have just given up.
        const member = found(
          await this.accounts.updateIf({ _id: user._id, email, companyId: null }, membership),
          'COMPANY_EXISTS',
        );
        await this.sessions.refreshAccess({ userId: user._id });
        await this.audit.record('team.joined', member, browser.device, {
          changes: [{ field: 'role', from: null, to: role }],
        });
        await this.outbox.add(events.teamChanged, {}, 1);
        return this.sessions.begin(user, browser);
      }),
    );
  }

  private async invitationOf(token: string): Promise<InvitationRecord> {
    const invitation = await acrossCompanies(() =>
      this.invitations.findOne({ tokenDigest: digestOf(token) }).lean(),
    );
    if (!invitation || expiryOf(invitation) <= new Date()) throw new Refusal('INVITATION_NOT_FOUND');
    return invitation;
  }
}
