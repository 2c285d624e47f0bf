import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Handles } from '@muster/server/rpc';
import { checked, parseJsonBody, Refusal, refusalAt } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import { Controller } from '@nestjs/common';
import { isFields, type Fields } from '../deliveries/reading/loose';
import { signatureOf, TEST_MARK, testSecretOf } from '../deliveries/signature';
import { Jobs } from '../jobs/jobs';
import { indeedDeliveryUrl } from '../providers/addresses';
import { Credentials } from '../providers/credentials';
import { applicationFor, inIndeedsShape } from './applications';
import { signed, timed } from './requests';

const { draftApplication, sendApplication, generateSignature } = api.indeedTests;

const SHOWN_CHARACTERS = 2000;
const TIMEOUT_MS = 20_000;

function applicationIn(given: string | object): Fields {
  let value: unknown;
  try {
    value = typeof given === 'string' ? parseJsonBody(Buffer.from(given)) : given;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw refusalAt('applicationData', error.message.replace('request body', 'application'));
  }
  if (!isFields(value)) throw refusalAt('applicationData', 'The application must be a JSON object');
  return value;
}

@Controller()
export class SendingController {
  constructor(
    private readonly jobs: Jobs,
    private readonly credentials: Credentials,
    private readonly files: FileStore,
  ) {}

  @Handles(draftApplication)
  async draft({
    params,
    caller,
  }: RequestOf<typeof draftApplication>): Promise<ReplyOf<typeof draftApplication>> {
    const job = (await this.jobs.own(params.jobId)).toObject();
    return { postUrl: indeedDeliveryUrl(caller.companyId), applicationData: applicationFor(job, new Date()) };
  }

  @Handles(sendApplication)
  async send({
    raw,
    caller: { companyId },
  }: RequestOf<typeof sendApplication>): Promise<ReplyOf<typeof sendApplication>> {
    const { postUrl, applicationData } = checked(
      sendApplication.body,
      parseJsonBody(await this.files.read(raw.file.key)),
    );
    const { application, conversions } = inIndeedsShape(applicationIn(applicationData), new Date());

    // The operator's secret is shared by every company, so it never signs what a member wrote.
    const isOwnSecret = (await this.credentials.describe('indeed-apply')).origin === 'company';
    const secret = isOwnSecret ? (await this.credentials.of('indeed-apply'))?.secret : undefined;
    const { request, signature } = signed(
      { ...application, [TEST_MARK]: { companyId } },
      secret ?? testSecretOf(companyId),
    );

    const ownUrl = indeedDeliveryUrl(companyId);
    const { text, ...exchange } = await timed(postUrl, ownUrl, { ...request, timeoutMs: TIMEOUT_MS });
    return {
      result: {
        ...exchange,
        delivered: Math.floor((exchange.status ?? 0) / 100) === 2,
        response: text.slice(0, SHOWN_CHARACTERS),
        signature,
        signedWith: secret ? 'company' : 'test',
        isOwnAddress: postUrl === ownUrl,
        conversions,
      },
    };
  }

  @Handles(generateSignature)
  async sign({
    body: { payload, secret },
  }: RequestOf<typeof generateSignature>): Promise<ReplyOf<typeof generateSignature>> {
    const text = typeof payload === 'string' ? payload : JSON.stringify(payload);
    return {
      signature: signatureOf(text, secret),
      header: 'X-Indeed-Signature',
      algorithm: 'HMAC-SHA1',
      bytes: Buffer.byteLength(text),
    };
  }
}
