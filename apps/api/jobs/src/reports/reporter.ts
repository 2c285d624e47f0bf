import type { ApplicantStatus, ReportedProvider } from '@muster/contracts';
import { Injectable } from '@nestjs/common';

/** That an application, as its provider knows it, came to a status. */
export interface StatusReport {
  externalId: string;
  status: ApplicantStatus;
  at: Date;
}

/** Why the provider will not take a report, by its `externalId`. */
export type Refusals = Map<string, string>;

/** Tells a provider what became of its applicants, as the current company. */
export interface Reporter {
  readonly provider: ReportedProvider;
  /** The most reports in one `send`. No two are of the same application. */
  readonly batchSize: number;
  /**
   * A failure of the whole call is a `ProviderError`. With `refused` the reports are set aside; with
   * `not-configured` they wait for credentials; with any other they are sent again later.
   */
  send(reports: StatusReport[]): Promise<Refusals>;
}

/** Each reporter adds itself when the service starts. */
@Injectable()
export class Reporters {
  private readonly byProvider = new Map<ReportedProvider, Reporter>();

  add(reporter: Reporter): void {
    this.byProvider.set(reporter.provider, reporter);
  }

  of(provider: ReportedProvider): Reporter | undefined {
    return this.byProvider.get(provider);
  }
}
