import { calls, type InputOf, type ReplyOf } from '@muster/contracts';
import { Answers } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { Deliveries } from './deliveries';

const { checkDeliveryAddress } = calls.jobs;

@Controller()
export class DeliveryAddressesController {
  constructor(private readonly deliveries: Deliveries) {}

  @Answers(checkDeliveryAddress)
  async check(address: InputOf<typeof checkDeliveryAddress>): Promise<ReplyOf<typeof checkDeliveryAddress>> {
    await this.deliveries.companyAt(address);
    return {};
  }
}
