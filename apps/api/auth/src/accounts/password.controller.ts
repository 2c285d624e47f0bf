import { setTimeout as sleep } from 'node:timers/promises';
import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { found } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { Audit } from '../audit/audit';
import { Notices } from '../notices/notices';
import { PasswordChecks, withKnownAddress } from '../sessions/password-checks';
import { Sessions } from '../sessions/sessions';
import { Accounts } from './accounts';
import { hashPassword } from './passwords';

const { changePassword, forgotPassword, resetPassword } = api.accounts;

/** Far longer than storing a link takes, so that the time of the answer does not tell whether one was stored. */
const FORGOT_ANSWER_MS = 400;

@Controller()
export class PasswordController {
  constructor(
    private readonly accounts: Accounts,
    private readonly passwordChecks: PasswordChecks,
    private readonly sessions: Sessions,
    private readonly notices: Notices,
    private readonly audit: Audit,
    private readonly transactions: Transactions,
  ) {}

  @Handles(changePassword)
  async change({
    body,
    caller,
    device,
  }: RequestOf<typeof changePassword>): Promise<ReplyOf<typeof changePassword>> {
    const user = await this.accounts.get(caller.userId);
    await this.passwordChecks.confirm(user, body.currentPassword, device);
    const passwordHash = await hashPassword(body.newPassword);

    await this.transactions.run(async () => {
      // Not if a reset has replaced the password that was just confirmed.
      found(
        await this.accounts.updateIf({ _id: user._id, passwordHash: user.passwordHash }, { passwordHash }),
        'WRONG_PASSWORD',
      );
      await this.sessions.end({ userId: user._id, _id: { $ne: caller.sessionId } });
      await this.notices.endLinks(user._id, ['reset-password']);
      await this.notices.send('password-changed', user);
      await this.audit.record('account.password-changed', user, device);
    });
    return { message: 'Password changed. Your other devices are signed out' };
  }

  @Handles(forgotPassword)
  async forgot({
    body: { email },
  }: RequestOf<typeof forgotPassword>): Promise<ReplyOf<typeof forgotPassword>> {
    const fixedDelay = sleep(FORGOT_ANSWER_MS);
    const user = await this.accounts.find({ email });
    if (user) await this.notices.sendUnlessFlooding('reset-password', user);
    await fixedDelay;
    return { message: 'If this address has an account, a link to reset the password is on its way' };
  }

  @Handles(resetPassword)
  async reset({
    params,
    body,
    device,
  }: RequestOf<typeof resetPassword>): Promise<ReplyOf<typeof resetPassword>> {
    const passwordHash = await hashPassword(body.password);
    const user = await this.transactions.run(async () => {
      const before = await this.accounts.get(
        found(await this.notices.useLink('reset-password', params.token), 'RESET_LINK_INVALID'),
      );
      // The link proves the address, and that this device is its owner's.
      const proven = { emailVerified: true, knownAddresses: withKnownAddress([], device) };
      const after = await this.accounts.update(before._id, { passwordHash, ...proven });
      await this.sessions.end({ userId: after._id });
      await this.notices.send('password-changed', after);
      await this.audit.record('account.password-reset', after, device);
      return after;
    });
    await this.passwordChecks.forgive(user.email, device);
    return { message: 'Your password has been reset. Sign in with the new one' };
  }
}
