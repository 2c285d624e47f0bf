import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { Notices } from '../notices/notices';
import { Sessions } from '../sessions/sessions';
import { Accounts } from './accounts';
import { hashPassword } from './passwords';
import { SignUp } from './sign-up';

const { getSignUp, register } = api.accounts;

@Controller()
export class SignUpController {
  constructor(
    private readonly signUp: SignUp,
    private readonly accounts: Accounts,
    private readonly sessions: Sessions,
    private readonly notices: Notices,
    private readonly transactions: Transactions,
  ) {}

  @Handles(getSignUp)
  async get(): Promise<ReplyOf<typeof getSignUp>> {
    return { data: { open: await this.signUp.isOpen() } };
  }

  @Handles(register)
  async register(request: RequestOf<typeof register>): Promise<ReplyOf<typeof register>> {
    await this.signUp.requireOpen();
    const { password, ...identity } = request.body;
    const passwordHash = await hashPassword(password);

    return this.transactions.run(async () => {
      const user = await this.accounts.create({ ...identity, passwordHash });
      await this.notices.send('verify-email', user);
      return this.sessions.begin(user, request);
    });
  }
}
