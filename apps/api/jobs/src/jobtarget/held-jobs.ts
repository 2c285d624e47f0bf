import { inWholeCompany } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { jobTarget } from '../channels/jobtarget';
import { postingCollection, type PostingRecord } from '../postings/posting';
import { Accounts } from './accounts';
import type { Caller } from './client';
import { accountOf, linkId, Links } from './links';

/** A placement's id names the job here and the partner account, since JobTarget's own id means nothing in another. */
export const placementIdOf = (clientId: string, jobId: string): string => `${accountOf(clientId)}:${jobId}`;

export const jobIdIn = (placementId: string): string => placementId.slice(placementId.indexOf(':') + 1);

export interface HeldJob {
  /** JobTarget's. */
  externalId: string;
  link: string;
  placementId: string;
  /** In the name of the member who first sent it. */
  owner: Caller;
}

/** Finds what JobTarget has been sent of a job, under the present credentials. */
@Injectable()
export class HeldJobs {
  constructor(
    @InjectModel(postingCollection.name) private readonly postings: Model<PostingRecord>,
    private readonly accounts: Accounts,
    private readonly links: Links,
  ) {}

  /** It may have been closed there since. */
  async find(jobId: string): Promise<HeldJob | undefined> {
    const credentials = await this.accounts.partner();
    const link = linkId(credentials.id, `job:${jobId}`);
    const { externalId, ownerId } = (await this.links.find(link)) ?? {};
    if (!externalId || !ownerId) return undefined;
    const user = await this.links.identityOf(credentials.id, ownerId);
    return {
      externalId,
      link,
      placementId: placementIdOf(credentials.id, jobId),
      owner: { credentials, user },
    };
  }

  /** It has been sent, and not taken down. */
  async isUp(jobId: string): Promise<boolean> {
    const up = { jobId, board: jobTarget.id, fingerprint: { $ne: null }, stoppedAt: null };
    return (await inWholeCompany(() => this.postings.exists(up))) !== null;
  }
}
