import { randomBytes } from 'node:crypto';
import { api, events, type ReplyOf, type RequestOf } from '@muster/contracts';
import {
  acrossCompanies,
  companyCollection,
  Nested,
  Transactions,
  type CompanyRecord,
} from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Handles } from '@muster/server/rpc';
import { asCompany, digestOf, found, Refusal } from '@muster/server/runtime';
import { MINUTE_MS } from '@muster/time';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Accounts } from '../accounts/accounts';
import { userCollection, type UserRecord } from '../accounts/user';
import { Audit } from '../audit/audit';
import { Notices } from '../notices/notices';
import { Sessions } from '../sessions/sessions';
import { TEAM_TURN } from '../team/invitation';
import { SecondStep } from '../two-step/second-step';
import type { Identity } from './identity';
import { authorizationUrl, identityIn, queryIn } from './openid';
import { SignInRules, type Provider } from './sign-in-rules';

const { startSso, finishSso } = api.signIn;

const ATTEMPT_MS = 10 * MINUTE_MS;

/** A sign-in under way. Its id is the digest of the browser's secret. */
interface AttemptRecord extends CompanyRecord {
  connectionId: string;
  /** Kept while the second step is awaited, since the provider's code works only once. */
  identity?: Identity;
  expiresAt: Date;
}

export const ssoAttemptCollection = companyCollection<AttemptRecord>('sso_attempts', {
  fields: { connectionId: String, identity: Nested, expiresAt: Date },
  indexes: [[{ companyId: 1 }], [{ expiresAt: 1 }, { expireAfterSeconds: 0 }]],
  archive: false,
});

@Controller()
export class SsoController {
  constructor(
    @InjectModel(ssoAttemptCollection.name) private readonly attempts: Model<AttemptRecord>,
    @InjectModel(userCollection.name) private readonly members: Model<UserRecord>,
    private readonly accounts: Accounts,
    private readonly rules: SignInRules,
    private readonly secondStep: SecondStep,
    private readonly sessions: Sessions,
    private readonly notices: Notices,
    private readonly audit: Audit,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Handles(startSso)
  async start({ body: { email, ...named } }: RequestOf<typeof startSso>): Promise<ReplyOf<typeof startSso>> {
    const companyId = found(
      named.companyId ?? (await this.accounts.find({ email }))?.companyId,
      'SSO_NOT_SET_UP',
    );
    const provider = found((await this.rules.of({ companyId })).provider, 'SSO_NOT_SET_UP');
    const verifier = randomBytes(32).toString('hex');
    const url = await asCompany(companyId, () => authorizationUrl(provider, verifier, email));
    await asCompany(companyId, () =>
      this.attempts.create({
        _id: digestOf(verifier),
        connectionId: provider.connectionId,
        expiresAt: new Date(Date.now() + ATTEMPT_MS),
      }),
    );
    return { data: { url, verifier } };
  }

  @Handles(finishSso)
  async finish(request: RequestOf<typeof finishSso>): Promise<ReplyOf<typeof finishSso>> {
    const { answer, verifier, code } = request.body;
    const attempt = await acrossCompanies(() =>
      this.attempts.findOne({ _id: digestOf(verifier), expiresAt: { $gt: new Date() } }).lean(),
    );
    if (!attempt) throw new Refusal('SSO_ATTEMPT_INVALID');

    // From here on, no query can find anyone outside the provider's own company.
    return asCompany(attempt.companyId, async () => {
      const query = queryIn(answer, verifier);
      const provider = await this.providerOf(attempt);
      const identity = attempt.identity ?? (await identityIn(query, provider, verifier));
      await this.attempts.updateOne({ _id: attempt._id }, { identity });
      const member = await this.memberWith(identity, attempt);
      await this.secondStep.confirm(member, code, request.device);
      return this.transactions.run(() => this.signIn(member, identity, attempt, request));
    });
  }

  private async signIn(
    proven: UserRecord,
    identity: Identity,
    attempt: AttemptRecord,
    request: RequestOf<typeof finishSso>,
  ): Promise<ReplyOf<typeof finishSso>> {
    // The provider, the team or the address may have changed while the provider was asked.
    await this.transactions.takeTurn(TEAM_TURN);
    const provider = await this.providerOf(attempt);
    const member = await this.memberWith(identity, attempt);
    const isUnused = await this.attempts.findByIdAndDelete(attempt._id);
    if (!isUnused || member._id !== proven._id) throw new Refusal('SSO_ATTEMPT_INVALID');

    const { connectionId } = provider;
    if (!member.ssoLink) {
      await this.accounts.update(member._id, { ssoLink: { connectionId, subject: identity.subject } });
      await this.audit.record('account.sso-linked', member, request.device);
      await this.notices.send('sso-linked', member);
      await this.outbox.add(events.teamChanged, {}, 1);
    }
    await this.rules.save({ provider: { ...provider, workedAt: new Date() } });
    await this.audit.record('session.signed-in-by-sso', member, request.device);
    return this.sessions.begin(proven, request, connectionId);
  }

  private async providerOf(attempt: AttemptRecord): Promise<Provider> {
    const { provider } = await this.rules.of(attempt);
    if (provider?.connectionId !== attempt.connectionId) throw new Refusal('SSO_ATTEMPT_INVALID');
    return provider;
  }

  /** An address links an account once, and only if both sides have verified it. From then on the subject counts. */
  private async memberWith(
    { subject, email }: Identity,
    { connectionId }: AttemptRecord,
  ): Promise<UserRecord> {
    const linked = await this.members
      .findOne({ 'ssoLink.connectionId': connectionId, 'ssoLink.subject': subject })
      .lean();
    if (linked) return linked;
    const member = found(
      await this.members.findOne({ email: found(email, 'SSO_ADDRESS_UNVERIFIED') }).lean(),
      'SSO_NO_MEMBER',
    );
    // Anyone can give their account someone else's address, and wait for its owner to sign in to it.
    if (!member.emailVerified) throw new Refusal('SSO_ACCOUNT_UNCONFIRMED');
    if (member.ssoLink) throw new Refusal('SSO_LINKED_TO_ANOTHER');
    return member;
  }
}
