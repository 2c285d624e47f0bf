import type { Job } from '@muster/contracts';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { listIndex, TERMS_INDEX } from '../applicant/indexes';
import { JobCopies } from '../jobs/job-copies';
import { facet } from '../listing/facets';
import { termOf } from '../search/searchable';
import { wordsOf } from '../search/words';

export type Kept = Pick<ApplicantRecord, '_id' | 'candidateId' | 'mergedInto'>;

/** Up to this many, everyone is scored. */
export const POOL_SIZE = 120;
const SIMILAR_JOBS = 10;
const MAX_WORDS = 24;
const RAREST_WORDS = 6;
const PER_WORD = 300;
const SIZING_LIMIT = 5000;

const POINTERS = 'candidateId mergedInto';

/** Finds the past applications that are worth scoring against a job, without reading the company. */
@Injectable()
export class TalentPool {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly jobs: JobCopies,
  ) {}

  /** The most promising first. */
  async for(job: Job): Promise<Kept[]> {
    const kept = { jobId: { $ne: job._id }, score: { $gte: 0 } };
    const newest = await this.applicants
      .find({ facets: facet.mayBeKept(), ...kept })
      .hint(listIndex('createdAt', { facets: 1 }))
      .sort({ createdAt: -1 })
      .select(POINTERS)
      .limit(POOL_SIZE)
      .lean();
    if (newest.length < POOL_SIZE) return newest;

    const filter = { ...kept, 'consent.keepForOtherJobs': true };
    const [best, worded] = await Promise.all([
      this.bestInSimilarJobs(job, filter),
      this.withItsWords(job, filter),
    ]);
    return [...best, ...worded, ...newest];
  }

  private async bestInSimilarJobs(job: Job, filter: object): Promise<Kept[]> {
    const words = wordsOf(job.title);
    const likenessOf = (title: string): number => {
      const others = wordsOf(title);
      return others.filter((word) => words.includes(word)).length / new Set([...words, ...others]).size;
    };
    const similar = (await this.jobs.titles())
      .map(({ _id, title }) => ({ _id, likeness: likenessOf(title) }))
      .filter(({ _id, likeness }) => likeness > 0 && _id !== job._id)
      .sort((a, b) => b.likeness - a.likeness)
      .slice(0, SIMILAR_JOBS);
    return this.applicants
      .find({ facets: { $in: similar.map(({ _id }) => facet.job(_id)) }, ...filter })
      .hint(listIndex('score', { facets: 1 }))
      .sort({ score: -1 })
      .select(POINTERS)
      .limit(POOL_SIZE / 2)
      .lean();
  }

  /** Among the resumes with one of the job's rarest words, those with the most of all its words. */
  private async withItsWords({ title, skills, aiCriteria }: Job, filter: object): Promise<Kept[]> {
    const words = [
      ...new Set(wordsOf(title, ...(aiCriteria?.customCriteria.skills ?? []), ...skills).map(termOf)),
    ].slice(0, MAX_WORDS);
    const sized = await Promise.all(
      words.map(async (word) => ({
        word,
        size: await this.applicants.countDocuments(
          { searchTerms: word },
          { hint: TERMS_INDEX, limit: SIZING_LIMIT },
        ),
      })),
    );
    const rarest = sized
      .filter(({ size }) => size > 0)
      .sort((a, b) => a.size - b.size)
      .slice(0, RAREST_WORDS);
    const shared = { $size: { $setIntersection: ['$searchTerms', { $literal: words }] } };
    const found = await Promise.all(
      rarest.map(({ word }) =>
        this.applicants.aggregate<Kept & { shared: number }>(
          [
            { $match: { searchTerms: word, ...filter } },
            { $limit: PER_WORD },
            { $project: { candidateId: 1, mergedInto: 1, shared } },
          ],
          { hint: TERMS_INDEX },
        ),
      ),
    );
    return found
      .flat()
      .sort((a, b) => b.shared - a.shared)
      .slice(0, PER_WORD);
  }
}
