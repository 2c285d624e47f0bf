import { api, calls, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Handles, Rpc } from '@muster/server/rpc';
import { asCompany } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { JobCopies } from '../jobs/job-copies';
import { SelfIdentifications } from './self-identifications';

const { getFairnessSettings, saveFairnessSettings, getSelfIdentification } = api.fairness;

@Controller()
export class FairnessSettingsController {
  constructor(
    private readonly identifications: SelfIdentifications,
    private readonly jobs: JobCopies,
    private readonly rpc: Rpc,
  ) {}

  @Handles(getFairnessSettings)
  async get(): Promise<ReplyOf<typeof getFairnessSettings>> {
    return { data: { asksSelfIdentification: await this.identifications.areAsked() } };
  }

  @Handles(getSelfIdentification)
  async getForJob({
    params,
  }: RequestOf<typeof getSelfIdentification>): Promise<ReplyOf<typeof getSelfIdentification>> {
    const { company } = await this.jobs.open(params.id);
    return asCompany(company, () => this.get());
  }

  @Handles(saveFairnessSettings)
  async save({
    body,
    caller,
    device,
  }: RequestOf<typeof saveFairnessSettings>): Promise<ReplyOf<typeof saveFairnessSettings>> {
    const { asksSelfIdentification: isOn } = body;
    if (isOn !== (await this.identifications.areAsked())) {
      const action = isOn ? 'fairness.switched-on' : 'fairness.switched-off';
      await this.rpc.ask(calls.auth.recordAct, { action, userId: caller.userId, address: device.address });
      await this.identifications.switchTo(isOn);
    }
    return { data: body };
  }
}
