import {
  api,
  events,
  fullName,
  type AuditEntry,
  type Member,
  type ReplyOf,
  type RequestOf,
} from '@muster/contracts';
import { newId, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Handles } from '@muster/server/rpc';
import { found, Refusal, refusalAt, seal, settings } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { userCollection, type UserRecord } from '../accounts/user';
import { Audit } from '../audit/audit';
import { Notices } from '../notices/notices';
import { Sessions } from '../sessions/sessions';
import { TEAM_TURN } from '../team/invitation';
import { checkedIssuer, redirectUri } from './openid';
import { SignInRules, type Rules } from './sign-in-rules';

const { getSettings, changeRules, saveProvider, removeProvider, unlink } = api.signIn;

type Settings = ReplyOf<typeof getSettings>;

function differences<Field extends string>(
  fields: Field[],
  before: Record<Field, string | boolean> | null,
  after: Record<Field, string | boolean>,
): AuditEntry['changes'] {
  return fields
    .map((field) => ({ field, from: before?.[field] ?? null, to: after[field] }))
    .filter(({ from, to }) => from !== to);
}

@Controller()
export class SignInSettingsController {
  constructor(
    @InjectModel(userCollection.name) private readonly members: Model<UserRecord>,
    private readonly rules: SignInRules,
    private readonly sessions: Sessions,
    private readonly notices: Notices,
    private readonly audit: Audit,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Handles(getSettings)
  async get({ caller }: Pick<RequestOf<typeof getSettings>, 'caller'>): Promise<Settings> {
    const { provider, ...rules } = await this.rules.of(caller);
    return {
      data: {
        ...rules,
        provider: provider && { ...provider, workedAt: provider.workedAt?.toISOString() ?? null },
        redirectUri: redirectUri(),
        signInUrl: `${settings().PUBLIC_URL}/sso/${caller.companyId}`,
      },
    };
  }

  @Handles(changeRules)
  changeRules({ body, caller, device }: RequestOf<typeof changeRules>): Promise<Settings> {
    return this.change(caller, async (before) => {
      const { requireTwoStep = before.requireTwoStep, requireSso = before.requireSso } = body;
      if (requireSso && !before.provider?.workedAt) throw new Refusal('SSO_UNTRIED');
      if (requireTwoStep) found((await this.members.findById(caller.userId).lean())?.twoStep, 'TWO_STEP_OFF');

      const after = { requireTwoStep, requireSso };
      const changes = differences(['requireTwoStep', 'requireSso'], before, after);
      await this.rules.save(after);
      if (changes.length > 0) await this.audit.record('sign-in.rules-changed', caller, device, { changes });
    });
  }

  @Handles(saveProvider)
  async saveProvider({ body, caller, device }: RequestOf<typeof saveProvider>): Promise<Settings> {
    const { clientId, clientSecret } = body;
    const issuer = await checkedIssuer(body.issuer);

    return this.change(caller, async ({ provider: before }) => {
      const kept = before?.issuer === issuer && before.clientId === clientId ? before : undefined;
      const connectionId = kept?.connectionId ?? newId();
      // A stored secret is never sent to an issuer that it was not entered for.
      const sealedSecret = clientSecret ? seal(clientSecret, connectionId) : kept?.sealedSecret;
      if (!sealedSecret) throw refusalAt('clientSecret', 'This field is required', { code: 'required' });

      if (!kept) await this.dropProvider();
      const provider = { connectionId, issuer, clientId, sealedSecret, workedAt: kept?.workedAt ?? null };
      await this.rules.save({ provider });
      await this.audit.record('sign-in.provider-saved', caller, device, {
        changes: differences(['issuer', 'clientId'], before, provider),
      });
      if (!kept) await this.tellAdmins();
    });
  }

  @Handles(removeProvider)
  removeProvider({ caller, device }: RequestOf<typeof removeProvider>): Promise<Settings> {
    return this.change(caller, async ({ provider }) => {
      if (!provider) return;
      await this.dropProvider();
      await this.audit.record('sign-in.provider-removed', caller, device, { subject: provider.issuer });
      await this.tellAdmins();
    });
  }

  @Handles(unlink)
  async unlink({
    params: { userId },
    caller,
    device,
  }: RequestOf<typeof unlink>): Promise<ReplyOf<typeof unlink>> {
    await this.change(caller, async () => {
      const member = found(
        await this.members.findByIdAndUpdate(userId, { ssoLink: null }).lean(),
        'MEMBER_NOT_FOUND',
      );
      await this.sessions.endSingleSignOns([userId]);
      if (member.ssoLink)
        await this.audit.record('team.sso-unlinked', caller, device, { subject: fullName(member) });
    });
    return { message: 'The member is unlinked' };
  }

  /** Takes turns with single sign-ons under way, and holds from everyone's next request. */
  private async change(caller: Member, work: (before: Rules) => Promise<void>): Promise<Settings> {
    await this.transactions.run(async () => {
      await this.transactions.takeTurn(TEAM_TURN);
      await work(await this.rules.of(caller));
      await this.sessions.refreshAccess({ userId: { $in: await this.members.distinct('_id') } });
      await this.outbox.add(events.teamChanged, {}, 1);
    });
    return this.get({ caller });
  }

  private async dropProvider(): Promise<void> {
    await this.rules.save({ provider: null, requireSso: false });
    await this.members.updateMany({}, { ssoLink: null });
    await this.sessions.endSingleSignOns(await this.members.distinct('_id'));
  }

  private async tellAdmins(): Promise<void> {
    for (const admin of await this.members.find({ role: 'admin' }).lean())
      await this.notices.send('provider-changed', admin);
  }
}
