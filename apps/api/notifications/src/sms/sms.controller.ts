import { api, calls, type Caller, type ReplyOf, type RequestOf, type Subscriber } from '@muster/contracts';
import { Handles, Rpc } from '@muster/server/rpc';
import { found } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { wordingIn } from '../mail/wording';
import { Phones } from './phones';

const { getSmsStatus, sendTestSms } = api.bell;

@Controller()
export class SmsController {
  constructor(
    private readonly phones: Phones,
    private readonly rpc: Rpc,
  ) {}

  @Handles(getSmsStatus)
  async status({ caller }: RequestOf<typeof getSmsStatus>): Promise<ReplyOf<typeof getSmsStatus>> {
    return { data: await this.phones.statusOf(await this.memberOf(caller)) };
  }

  @Handles(sendTestSms)
  async test({ caller }: RequestOf<typeof sendTestSms>): Promise<ReplyOf<typeof sendTestSms>> {
    const member = await this.memberOf(caller);
    const outcome = await this.phones.send(
      member,
      wordingIn(member.choices.preferences.language)('news.testText'),
    );
    await this.phones.record(member, outcome, { isWatched: true });
    const { problem, errorCode } = outcome;
    return { data: { ...(await this.phones.statusOf(member)), problem, errorCode } };
  }

  private async memberOf({ userId }: Caller): Promise<Subscriber> {
    const [member] = await this.rpc.ask(calls.auth.listSubscribers, { userId });
    return found(member, 'MEMBER_NOT_FOUND');
  }
}
