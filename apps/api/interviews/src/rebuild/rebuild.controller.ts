import {
  calls,
  fullName,
  rebuildSteps,
  type IdRange,
  type RebuildPlace,
  type Rebuilt,
} from '@muster/contracts';
import { idsIn, nextIds, Transactions } from '@muster/server/database';
import { Answers, Rpc } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { interviewCollection } from '../calendar/interview';
import type { Subject } from '../calendar/meeting';
import { concernCollection } from '../concerns/concerns';
import { offerCollection } from '../offers/offer';

type Named = Subject & { _id: string };

@Controller()
export class RebuildController {
  constructor(
    @InjectModel(offerCollection.name) private readonly offers: Model<Named>,
    @InjectModel(interviewCollection.name) private readonly interviews: Model<Named>,
    @InjectModel(concernCollection.name) private readonly concerns: Model<Named>,
    private readonly transactions: Transactions,
    private readonly rpc: Rpc,
  ) {}

  @Answers(calls.interviews.interviewIds)
  interviewIds(range: IdRange): Promise<string[]> {
    return idsIn(this.interviews, '_id')(range);
  }

  @Answers(rebuildSteps.names)
  async names({ after }: RebuildPlace): Promise<Rebuilt> {
    const models = [this.offers, this.interviews, this.concerns];
    const { ids, next } = await nextIds(
      { after, limit: 100 },
      ...models.map((model) => idsIn(model, 'applicantId')),
    );
    const mended = await this.transactions.run(async () => {
      // Read before the owners are asked, so that a renaming which gets in between makes this start again.
      const found: [Model<Named>, Named][] = [];
      for (const model of models) {
        const records = await model
          .find({ applicantId: { $in: ids } })
          .select('applicantId applicantName jobId jobTitle')
          .lean();
        found.push(...records.map((record): [Model<Named>, Named] => [model, record]));
      }
      const applicants = await this.rpc.ask(calls.applicants.findApplicants, { applicantIds: ids });
      const names = new Map(applicants.map((applicant) => [applicant._id, fullName(applicant.personalInfo)]));
      const titles = new Map<string, string | undefined>();
      for (const jobId of new Set(found.map(([, { jobId }]) => jobId)))
        titles.set(jobId, (await this.rpc.ask(calls.jobs.findJob, { jobId }))?.title);

      let renamed = 0;
      for (const [model, record] of found) {
        const applicantName = names.get(record.applicantId) ?? record.applicantName;
        const jobTitle = titles.get(record.jobId) ?? record.jobTitle;
        if (applicantName === record.applicantName && jobTitle === record.jobTitle) continue;
        await model.updateOne({ _id: record._id }, { applicantName, jobTitle });
        renamed += 1;
      }
      return renamed;
    });
    return { mended, next };
  }
}
