import { api, calls, type InputOf, type ReplyOf } from '@muster/contracts';
import { Answers, Handles, Rpc } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { Availabilities, type Preferences } from './availabilities';

const { getAvailability } = api.interviews;
const { getPreferences, savePreferences } = calls.interviews;

@Controller()
export class AvailabilityController {
  constructor(
    private readonly availabilities: Availabilities,
    private readonly rpc: Rpc,
  ) {}

  @Handles(getAvailability)
  async get(): Promise<ReplyOf<typeof getAvailability>> {
    const { timeZone } = await this.rpc.ask(calls.auth.currentCompany, {});
    return { data: { availability: await this.availabilities.inZone(timeZone) } };
  }

  @Answers(getPreferences)
  getPreferences(): Promise<Preferences> {
    return this.availabilities.preferences();
  }

  @Answers(savePreferences)
  async savePreferences(changes: InputOf<typeof savePreferences>): Promise<Preferences> {
    await this.availabilities.savePreferences(changes);
    return this.availabilities.preferences();
  }
}
