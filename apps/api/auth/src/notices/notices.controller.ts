import { api, calls, type InputOf, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Answers, Handles } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { Accounts } from '../accounts/accounts';
import { Notices } from './notices';

const { resendVerification, verifyEmail } = api.accounts;
const { findNotice } = calls.auth;

const VERIFIED = { message: 'Your email address is confirmed' };

@Controller()
export class NoticesController {
  constructor(
    private readonly notices: Notices,
    private readonly accounts: Accounts,
    private readonly transactions: Transactions,
  ) {}

  @Handles(resendVerification)
  async resend({
    caller,
  }: RequestOf<typeof resendVerification>): Promise<ReplyOf<typeof resendVerification>> {
    const user = await this.accounts.get(caller.userId);
    if (user.emailVerified) return VERIFIED;
    if (await this.notices.sendUnlessFlooding('verify-email', user))
      return { message: 'A confirmation link is on its way' };
    throw new Refusal('RATE_LIMITED', {
      message: 'Three links were sent within the hour. Any of them works',
    });
  }

  @Handles(verifyEmail)
  verify({ params }: RequestOf<typeof verifyEmail>): Promise<ReplyOf<typeof verifyEmail>> {
    return this.transactions.run(async () => {
      const userId = found(
        await this.notices.useLink('verify-email', params.token),
        'VERIFICATION_LINK_INVALID',
      );
      await this.accounts.update(userId, { emailVerified: true });
      return VERIFIED;
    });
  }

  @Answers(findNotice)
  find({ noticeId }: InputOf<typeof findNotice>): Promise<ReplyOf<typeof findNotice>> {
    return this.notices.find(noticeId);
  }
}
