import { api, events, fullName, type Device, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Handles } from '@muster/server/rpc';
import { found, Refusal, seal, unseal } from '@muster/server/runtime';
import { MINUTE_MS } from '@muster/time';
import { Controller } from '@nestjs/common';
import { Accounts } from '../accounts/accounts';
import { asProven, type UserRecord } from '../accounts/user';
import { Audit } from '../audit/audit';
import { Notices } from '../notices/notices';
import { PasswordChecks } from '../sessions/password-checks';
import { Sessions } from '../sessions/sessions';
import { SignInRules } from '../sign-in/sign-in-rules';
import { newRecoveryCodes, newSecret, NO_TWO_STEP, recoveryDigestOf, stepOf, uriOf } from './codes';
import { SecondStep } from './second-step';

const { get, setUp, confirm, renewRecoveryCodes, switchOff, reset } = api.twoStep;

type OwnChange = 'two-step-on' | 'two-step-off' | 'recovery-codes-renewed';

const DRAFT_MS = 30 * MINUTE_MS;

@Controller()
export class TwoStepController {
  constructor(
    private readonly accounts: Accounts,
    private readonly passwordChecks: PasswordChecks,
    private readonly secondStep: SecondStep,
    private readonly rules: SignInRules,
    private readonly sessions: Sessions,
    private readonly notices: Notices,
    private readonly audit: Audit,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Handles(get)
  async get({ caller }: RequestOf<typeof get>): Promise<ReplyOf<typeof get>> {
    const { twoStep } = await this.accounts.get(caller.userId);
    return {
      data: {
        since: twoStep?.since.toISOString() ?? null,
        recoveryCodesLeft: twoStep?.recoveryDigests.length ?? 0,
        required: (await this.rules.of(caller)).requireTwoStep,
      },
    };
  }

  /** Also the way to another phone: the present app holds until the new one is confirmed. */
  @Handles(setUp)
  async setUp(request: RequestOf<typeof setUp>): Promise<ReplyOf<typeof setUp>> {
    const user = await this.proven(request);
    const secret = newSecret();
    await this.change(user, {
      twoStepDraft: {
        sealedSecret: seal(secret, user._id),
        sessionId: request.caller.sessionId,
        expiresAt: new Date(Date.now() + DRAFT_MS),
      },
    });
    return { data: { secret, uri: uriOf(secret, user.email) } };
  }

  @Handles(confirm)
  confirm({
    body,
    caller: { userId, sessionId },
    device,
  }: RequestOf<typeof confirm>): Promise<ReplyOf<typeof confirm>> {
    return this.transactions.run(async () => {
      const user = await this.accounts.get(userId);
      const draft = user.twoStepDraft;
      const since = new Date();
      if (draft?.sessionId !== sessionId || draft.expiresAt <= since)
        throw new Refusal('TWO_STEP_SETUP_EXPIRED');
      const { sealedSecret } = draft;
      const lastStep = found(stepOf(body.code, unseal(sealedSecret, userId), since), 'TWO_STEP_CODE_WRONG');

      const recoveryCodes = newRecoveryCodes();
      const recoveryDigests = recoveryCodes.map(recoveryDigestOf);
      await this.change(user, {
        twoStep: { since, sealedSecret, lastStep, recoveryDigests, failures: 0, lockedUntil: null },
        twoStepDraft: null,
      });
      await this.sessions.end({ userId, _id: { $ne: sessionId } });
      await this.tell('two-step-on', user, device);
      return { data: { recoveryCodes } };
    });
  }

  @Handles(renewRecoveryCodes)
  async renew(request: RequestOf<typeof renewRecoveryCodes>): Promise<ReplyOf<typeof renewRecoveryCodes>> {
    const user = await this.proven(request);
    const recoveryCodes = newRecoveryCodes();
    await this.transactions.run(async () => {
      // Read again, for the code that has just been spent.
      const twoStep = found((await this.accounts.get(user._id)).twoStep, 'TWO_STEP_OFF');
      await this.change(user, {
        twoStep: { ...twoStep, recoveryDigests: recoveryCodes.map(recoveryDigestOf) },
      });
      await this.tell('recovery-codes-renewed', user, request.device);
    });
    return { data: { recoveryCodes } };
  }

  @Handles(switchOff)
  async switchOff(request: RequestOf<typeof switchOff>): Promise<ReplyOf<typeof switchOff>> {
    if ((await this.rules.of(request.caller)).requireTwoStep) throw new Refusal('TWO_STEP_COMPULSORY');
    const user = await this.proven(request);
    if (user.twoStep) {
      await this.transactions.run(async () => {
        await this.change(user, NO_TWO_STEP);
        await this.tell('two-step-off', user, request.device);
      });
    }
    return { message: 'Two-step sign-in is off' };
  }

  @Handles(reset)
  reset({ params: { userId }, caller, device }: RequestOf<typeof reset>): Promise<ReplyOf<typeof reset>> {
    return this.transactions.run(async () => {
      // Or a stolen session of an admin's would need no code.
      if (userId === caller.userId) throw new Refusal('TWO_STEP_OWN_RESET');
      const member = await this.accounts.find({ _id: userId });
      if (member?.companyId !== caller.companyId) throw new Refusal('MEMBER_NOT_FOUND');
      if (member.twoStep) {
        await this.change(member, NO_TWO_STEP);
        await this.sessions.end({ userId });
        await this.notices.send('two-step-reset', member);
        await this.audit.record('team.two-step-reset', caller, device, { subject: fullName(member) });
        await this.outbox.add(events.teamChanged, {}, 1);
      }
      return { message: 'The member signs in without a code, and can set it up anew' };
    });
  }

  private async proven({ body, caller, device }: RequestOf<typeof setUp>): Promise<UserRecord> {
    const user = await this.accounts.get(caller.userId);
    await this.passwordChecks.confirm(user, body.password, device);
    await this.secondStep.confirm(user, body.code, device);
    return user;
  }

  private async change(proven: UserRecord, changes: Partial<UserRecord>): Promise<void> {
    found(await this.accounts.updateIf(asProven(proven), changes), 'WRONG_PASSWORD');
  }

  private async tell(change: OwnChange, user: UserRecord, device: Device): Promise<void> {
    await this.sessions.refreshAccess({ userId: user._id });
    await this.notices.send(change, user);
    await this.audit.record(`account.${change}`, user, device);
    if (user.companyId) await this.outbox.add(events.teamChanged, {}, 1);
  }
}
