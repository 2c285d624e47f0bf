import { events, type EventOf } from '@muster/contracts';
import { On } from '@muster/server/events';
import { Refusal } from '@muster/server/runtime';
import { Performs, Tasks, type Task } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { jobTarget } from '../channels/jobtarget';
import { Postings } from '../postings/postings';
import { failedWith, ProviderError } from '../providers/provider-error';
import { Accounts } from './accounts';
import { followAccount, Switches } from './switches';

/** About a day. After that, the next visit to the create screen tries again. */
const MOST_FAILURES = 30;

/** Sets the company up by itself, and brings its jobs in step, when anything changes that they depend on. */
@Injectable()
export class Following {
  constructor(
    private readonly accounts: Accounts,
    private readonly switches: Switches,
    private readonly postings: Postings,
    private readonly tasks: Tasks,
  ) {}

  @On(events.companyCreated, 'set-up-jobtarget')
  async followCreation(): Promise<void> {
    if (await this.switches.isOn()) await this.tasks.schedule(followAccount, { resends: false });
  }

  @On(events.companySaved, 'update-jobtarget-company')
  followCompany(): Promise<void> {
    return this.followCreation();
  }

  @On(events.credentialsSaved, 'change-jobtarget-account')
  async followCredentials({ data }: EventOf<typeof events.credentialsSaved>): Promise<void> {
    if (data.kind === 'jobtarget') await this.tasks.schedule(followAccount, { resends: true });
  }

  @Performs(followAccount)
  async follow(task: Task<typeof followAccount>): Promise<void> {
    const { resends, failures } = task.payload;
    const error = await this.setUp(resends);
    if (!error || failures === 0)
      await this.postings.followAll(jobTarget.id, { isUrgent: resends, resendsAll: resends });

    const retryAt = error && failures < MOST_FAILURES && failedWith(error, failures + 1, new Date()).retryAt;
    await task.finish(async () => {
      if (retryAt)
        await this.tasks.schedule(
          followAccount,
          { resends: false, failures: failures + 1 },
          new Date(retryAt),
        );
    });
  }

  private async setUp(verifies: boolean): Promise<ProviderError | undefined> {
    try {
      if (await this.switches.isOn())
        await this.accounts.setUp(await this.accounts.actingMember(), { verifies });
      return undefined;
    } catch (error) {
      if (error instanceof ProviderError) return error;
      // Switches are saved before their company is, whose creation then sets it up.
      if (error instanceof Refusal && error.status === 404) return undefined;
      throw error;
    }
  }
}
