import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Erasure } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { asCompany, parseJsonBody, Refusal } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import { Controller } from '@nestjs/common';
import { companyNamedBy } from '../providers/addresses';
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
    private readonly erasure: Erasure,
  ) {}

  @Handles(jobTargetDelivery)
  async receive({
    params,
    raw,
  }: RequestOf<typeof jobTargetDelivery>): Promise<ReplyOf<typeof jobTargetDelivery>> {
    const companyId = companyNamedBy(`jobtarget:${params.jobId}`, params.token);
    if (!companyId || (await this.erasure.hasBegun(companyId)))
      throw new Refusal('DELIVERY_ADDRESS_NOT_FOUND');

    const take = async (): Promise<Outcome> => {
      const body = fieldsOf(parseJsonBody(await this.files.read(raw.file.key)));
      return this.deliveries.take(jobTargetArrival(body, params.jobId, raw.file.sha256));
    };
    return reply(await asCompany(companyId, () => this.log.around('jobtarget', raw, take)));
  }
}
