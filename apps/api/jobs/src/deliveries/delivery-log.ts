import type { DeliveryProvider, ErrorCode, RawBody } from '@muster/contracts';
import { companyCollection, type CompanyRecord } from '@muster/server/database';
import { isOutage, log, Refusal } from '@muster/server/runtime';
import { DAY_SECONDS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { Outcome } from './deliveries';

/** How one request from a board ended. It holds nothing of the candidate. */
export interface LogRecord extends CompanyRecord {
  provider: DeliveryProvider;
  outcome: Outcome | ErrorCode;
  ms: number;
  at: Date;
}

export const logCollection = companyCollection<LogRecord>('delivery_log', {
  fields: { provider: String, outcome: String, ms: Number, at: Date },
  indexes: [[{ companyId: 1, provider: 1, at: 1 }], [{ at: 1 }, { expireAfterSeconds: 7 * DAY_SECONDS }]],
});

const codeOf = (error: unknown): ErrorCode =>
  error instanceof Refusal ? error.code : isOutage(error) ? 'UNAVAILABLE' : 'INTERNAL';

@Injectable()
export class DeliveryLog {
  constructor(@InjectModel(logCollection.name) private readonly records: Model<LogRecord>) {}

  /** Runs `work` and notes how it ended. */
  async around(
    provider: DeliveryProvider,
    { elapsedMs }: RawBody,
    work: () => Promise<Outcome>,
  ): Promise<Outcome> {
    const startedAt = performance.now() - elapsedMs;
    const note = async (outcome: LogRecord['outcome']): Promise<void> => {
      const entry = { provider, outcome, ms: Math.round(performance.now() - startedAt), at: new Date() };
      // The board's answer must not depend on the log.
      await this.records
        .create(entry)
        .catch((err: unknown) => log.warn({ err }, 'A delivery was not logged'));
    };
    try {
      const outcome = await work();
      await note(outcome);
      return outcome;
    } catch (error) {
      await note(codeOf(error));
      throw error;
    }
  }
}
