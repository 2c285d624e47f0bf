import { randomBytes } from 'node:crypto';
import { api, LIMITS, type PublicJob, type ReplyOf, type RequestOf } from '@muster/contracts';
import { acrossCompanies, companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { digestOf, found } from '@muster/server/runtime';
import { MINUTE_MS } from '@muster/time';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Employers } from '../employer/employers';
import { jobCollection, type JobRecord } from '../jobs/job';
import { presentPublicJob } from '../jobs/present';
import { revise } from '../jobs/revision';

const { preview } = api.jobs;
const { getPreview } = api.careers;

/** Its id is the digest of the secret in its address. */
interface PreviewRecord extends CompanyRecord {
  job: PublicJob;
  expiresAt: Date;
}

export const previewCollection = companyCollection<PreviewRecord>('job_previews', {
  fields: { job: Nested, expiresAt: Date },
  indexes: [[{ companyId: 1 }], [{ expiresAt: 1 }, { expireAfterSeconds: 0 }]],
  archive: false,
});

/** Unsaved fields go through the rules of a saved job, so that the preview cannot differ from the page. */
@Controller()
export class PreviewController {
  constructor(
    @InjectModel(previewCollection.name) private readonly previews: Model<PreviewRecord>,
    @InjectModel(jobCollection.name) private readonly jobs: Model<JobRecord>,
    private readonly employers: Employers,
  ) {}

  @Handles(preview)
  async create({ body, caller }: RequestOf<typeof preview>): Promise<ReplyOf<typeof preview>> {
    const { hiringTeam, pipeline, ...content } = body;
    const employer = await this.employers.current();
    const now = new Date();
    const blank = new this.jobs({
      companyId: caller.companyId,
      createdAt: now,
      updatedAt: now,
      publishedAt: now,
    });
    const draft = revise(blank.toObject(), { ...content, status: 'draft' }, employer.timeZone, now);

    const token = randomBytes(24).toString('hex');
    await this.previews.create({
      _id: digestOf(token),
      job: JSON.parse(JSON.stringify(presentPublicJob(draft, employer))) as PublicJob,
      expiresAt: new Date(now.getTime() + LIMITS.previewMinutes * MINUTE_MS),
    });
    return { data: { path: `/careers/preview/${token}` } };
  }

  @Handles(getPreview)
  async get({ params }: RequestOf<typeof getPreview>): Promise<ReplyOf<typeof getPreview>> {
    const current = { _id: digestOf(params.token), expiresAt: { $gt: new Date() } };
    return {
      data: found(await acrossCompanies(() => this.previews.findOne(current).lean()), 'JOB_NOT_FOUND').job,
    };
  }
}
