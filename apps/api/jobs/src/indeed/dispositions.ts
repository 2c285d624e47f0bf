import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ProviderError } from '../providers/provider-error';
import { Reporters, type Refusals, type Reporter, type StatusReport } from '../reports/reporter';
import { IndeedGraphql } from './graphql';
import { DISPOSITIONS_PER_CALL, dispositionsOf, sendDispositions } from './protocol';

const RATIONALE_CHARACTERS = 500;

@Injectable()
export class Dispositions implements Reporter, OnModuleInit {
  readonly provider = 'indeed';
  readonly batchSize = DISPOSITIONS_PER_CALL;

  constructor(
    private readonly reporters: Reporters,
    private readonly graphql: IndeedGraphql,
  ) {}

  onModuleInit(): void {
    this.reporters.add(this);
  }

  async send(reports: StatusReport[]): Promise<Refusals> {
    const { result, error } = await this.graphql.run(sendDispositions, dispositionsOf(reports));
    if (!result) throw error;
    const refusals: Refusals = new Map(
      result.failedDispositions
        .filter(({ identifiedBy }) =>
          reports.some(({ externalId }) => externalId === identifiedBy.indeedApplyID),
        )
        .map(({ identifiedBy, rationale }) => [
          identifiedBy.indeedApplyID,
          rationale?.slice(0, RATIONALE_CHARACTERS) || 'Indeed gave no reason',
        ]),
    );
    // Errors beside named failures are about those.
    if (error && refusals.size === 0) throw error;
    const answered = result.numberGoodDispositions + refusals.size;
    if (answered !== reports.length)
      throw new ProviderError('unreachable', `Indeed answered for ${answered} of ${reports.length} statuses`);
    return refusals;
  }
}
