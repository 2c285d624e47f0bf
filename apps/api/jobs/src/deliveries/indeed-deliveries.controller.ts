import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Handles } from '@muster/server/rpc';
import { asCompany, parseJsonBody, Refusal } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import { Controller } from '@nestjs/common';
import { Credentials } from '../providers/credentials';
import { Deliveries, reply } from './deliveries';
import { DeliveryLog } from './delivery-log';
import { indeedArrival } from './reading/arrivals';
import { fieldsOf } from './reading/loose';
import { isSignedWith, TEST_MARK, testSecretOf } from './signature';

const { indeedDelivery } = api.deliveries;

const unsigned = (message?: string): Refusal => new Refusal('SIGNATURE_INVALID', { message });

@Controller()
export class IndeedDeliveriesController {
  constructor(
    private readonly deliveries: Deliveries,
    private readonly log: DeliveryLog,
    private readonly credentials: Credentials,
    private readonly files: FileStore,
  ) {}

  @Handles(indeedDelivery)
  async receive({ params, raw }: RequestOf<typeof indeedDelivery>): Promise<ReplyOf<typeof indeedDelivery>> {
    const companyId = await this.deliveries.companyAt(params);

    return asCompany(companyId, async () => {
      const { signature = '' } = raw;
      const bytes = await this.files.read(raw.file.key);
      const isOwnTest = isSignedWith(testSecretOf(companyId), bytes, signature);
      let body: Record<string, unknown>;
      try {
        if (!isOwnTest) await this.verify(bytes, signature);
        body = fieldsOf(parseJsonBody(bytes));
      } catch (error) {
        return this.log.around('indeed', raw, () => Promise.reject(error)).then(reply);
      }

      if (!isOwnTest && !(TEST_MARK in body))
        return this.log
          .around('indeed', raw, async () => this.deliveries.take(indeedArrival(body)))
          .then(reply);

      const mark = fieldsOf(body[TEST_MARK]);
      if (mark.companyId !== companyId) throw unsigned('This test was not made for this company');
      if (mark.isProbe) return { message: 'The address takes deliveries' };
      return reply(await this.deliveries.take({ ...indeedArrival(body), isTest: true }));
    });
  }

  private async verify(bytes: Buffer, signature: string): Promise<void> {
    if (!signature) throw unsigned('The X-Indeed-Signature header is missing');
    const secret = (await this.credentials.of('indeed-apply'))?.secret;
    if (!secret) throw unsigned('The signature cannot be checked: no Indeed Apply secret is set');
    if (!isSignedWith(secret, bytes, signature))
      throw unsigned(
        'X-Indeed-Signature is not the Base64 HMAC-SHA1 of the body under the Indeed Apply secret',
      );
  }
}
