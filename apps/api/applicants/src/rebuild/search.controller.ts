import { isDeepStrictEqual } from 'node:util';
import { rebuildSteps, type RebuildPlace, type Rebuilt } from '@muster/contracts';
import { idsIn, nextIds, Transactions } from '@muster/server/database';
import { Answers } from '@muster/server/rpc';
import { Tasks } from '@muster/server/tasks';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, UNSCORED, type ApplicantRecord } from '../applicant/applicant';
import { listFieldsOf, searchFieldsOf } from '../applicant/derived';
import { listIndex } from '../applicant/indexes';
import { followPipeline } from '../jobs/follow-pipeline';
import { jobCopyCollection, type JobCopyRecord } from '../jobs/job-copies';
import { facet } from '../listing/facets';
import { labelCollection, labelOf, type LabelRecord } from '../listing/labels';
import { SieveUpkeep } from '../search/sieve-upkeep';

const limit = 100;

type Job = Pick<JobCopyRecord['job'], 'title' | 'department' | 'pipeline'>;

function derivedFieldsOf(applicant: ApplicantRecord, job: Job | undefined): Partial<ApplicantRecord> {
  const stage = job?.pipeline.find(({ id }) => id === applicant.stage.id);
  return {
    ...listFieldsOf(applicant),
    ...searchFieldsOf(applicant),
    score: applicant.evaluation?.overallScore.value ?? UNSCORED,
    ...(job && { jobTitle: job.title, department: job.department }),
    ...(stage && { stage: { ...applicant.stage, name: stage.name } }),
  };
}

@Controller()
export class SearchController {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    @InjectModel(jobCopyCollection.name) private readonly jobCopies: Model<JobCopyRecord>,
    @InjectModel(labelCollection.name) private readonly labels: Model<LabelRecord>,
    private readonly sieve: SieveUpkeep,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
  ) {}

  /** It writes only what is wrong. An applicant who changes meanwhile makes the batch start again. */
  @Answers(rebuildSteps.applicantSearch)
  async derive({ after }: RebuildPlace): Promise<Rebuilt> {
    const { ids, next } = await nextIds({ after, limit }, idsIn(this.applicants, '_id'));
    const mended = await this.transactions.run(async () => {
      const applicants = await this.applicants
        .find({ _id: { $in: ids } })
        .hint({ _id: 1 })
        .select('+facets +searchTerms +searchText +identityKeys')
        .lean();
      return (await this.mendFields(applicants)) + (await this.addLabels(applicants));
    });
    return { mended, next };
  }

  @Answers(rebuildSteps.sieve)
  rewriteSieve({ after }: RebuildPlace): Promise<Rebuilt> {
    const segment = Number(after);
    return this.transactions.run(async () => {
      if (segment < (await this.sieve.segmentCount()))
        return { mended: Number(await this.sieve.rewrite(segment)), next: String(segment + 1) };
      await this.sieve.watch();
      return { mended: 0, next: null };
    });
  }

  @Answers(rebuildSteps.labels)
  async dropUnusedLabels({ after }: RebuildPlace): Promise<Rebuilt> {
    const { ids, next } = await nextIds({ after, limit }, idsIn(this.labels, '_id'));
    const mended = await this.transactions.mendEach(ids, async (_id) => {
      const label = await this.labels.findById(_id).lean();
      if (!label) return false;
      const { kind, name, jobId } = label;
      const isUsed = await this.applicants
        .exists({ facets: facet[kind](name), jobId })
        .hint(listIndex('createdAt', { facets: 1 }));
      return isUsed ? false : (await this.labels.deleteOne({ _id })).deletedCount;
    });
    return { mended, next };
  }

  private async mendFields(applicants: ApplicantRecord[]): Promise<number> {
    const copies = await this.jobCopies
      .find({ _id: { $in: applicants.map(({ jobId }) => jobId) } })
      .select('job.title job.department job.pipeline')
      .lean();
    const jobs = new Map(copies.map(({ _id, job }) => [_id, job]));
    const withStranded = new Set<string>();
    let mended = 0;
    for (const applicant of applicants) {
      const job = jobs.get(applicant.jobId);
      if (job?.pipeline.every(({ id }) => id !== applicant.stage.id)) withStranded.add(applicant.jobId);
      const due = derivedFieldsOf(applicant, job);
      if (isDeepStrictEqual(applicant, { ...applicant, ...due })) continue;
      await this.applicants.updateOne({ _id: applicant._id }, { ...due, searchSlot: null });
      mended += 1;
    }
    for (const jobId of withStranded) await this.tasks.schedule(followPipeline, { jobId });
    return mended;
  }

  private async addLabels(applicants: ApplicantRecord[]): Promise<number> {
    const labels = applicants.flatMap(({ tags, source, jobId }) => [
      labelOf('source', source.platform, jobId),
      ...tags.map((tag) => labelOf('tag', tag, jobId)),
    ]);
    const missing = new Map(labels.map((label) => [label._id, label]));
    for (const _id of await this.labels.distinct('_id', { _id: { $in: [...missing.keys()] } }))
      missing.delete(_id);
    for (const { _id, ...label } of missing.values())
      await this.labels.updateOne({ _id }, label, { upsert: true });
    return missing.size;
  }
}
