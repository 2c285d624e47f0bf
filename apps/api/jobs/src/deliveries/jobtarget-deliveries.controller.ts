import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Handles } from '@muster/server/rpc';
import { asCompany, parseJsonBody } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import { Controller } from '@nestjs/common';
import { Deliveries, reply, type Outcome } from './deliveries';
import { DeliveryLog } from './delivery-log';
import { jobTargetArrival } from './reading/arrivals';
import { fieldsOf } from './reading/loose';

const { jobTargetDelivery } = api.deliveries;

@Controller()
export class JobTargetDeliveriesController {
  constructor(
    private readonly deliveries: Deliveries,
    private readonly log: DeliveryLog,
    private readonly files: FileStore,
  ) {}

  @Handles(jobTargetDelivery)
  async receive({
    params,
    raw,
  }: RequestOf<typeof jobTargetDelivery>): Promise<ReplyOf<typeof jobTargetDelivery>> {
    const companyId = await this.deliveries.companyAt(params);

    const take = async (): Promise<Outcome> => {
      const body = fieldsOf(parseJsonBody(await this.files.read(raw.file.key)));
      return this.deliveries.take(jobTargetArrival(body, params.jobId, raw.file.sha256));
    };
    return reply(await asCompany(companyId, () => this.log.around('jobtarget', raw, take)));
  }
}
