import { api, type ApplicantSort, type ReplyOf, type RequestOf } from '@muster/contracts';
import { findPage, type Order } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { presentRow, ROW_FIELDS } from '../applicant/present';
import { JobCopies } from '../jobs/job-copies';
import { searchFilter } from './search';

const { list, listOfJob } = api.applicants;

const SEARCH_COUNT_LIMIT = 1000;

const ORDERS: Record<ApplicantSort, Order<ApplicantRecord>> = {
  createdAt: { field: 'createdAt', direction: 1 },
  '-createdAt': { field: 'createdAt', direction: -1 },
  score: { field: 'score', direction: 1 },
  '-score': { field: 'score', direction: -1 },
  name: { field: 'sortName', direction: 1 },
  '-name': { field: 'sortName', direction: -1 },
};

@Controller()
export class ListingController {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly jobs: JobCopies,
  ) {}

  @Handles(list)
  list({ query }: RequestOf<typeof list>): Promise<ReplyOf<typeof list>> {
    const { jobId, status, search, sort } = query;
    return findPage(this.applicants, query, {
      filter: { ...(jobId && { jobId }), ...(status && { status }), ...(search && searchFilter(search)) },
      order: ORDERS[sort],
      select: ROW_FIELDS,
      present: presentRow,
      countLimit: search ? SEARCH_COUNT_LIMIT : undefined,
    });
  }

  @Handles(listOfJob)
  async listOfJob({
    params: { jobId },
    query,
    ...request
  }: RequestOf<typeof listOfJob>): Promise<ReplyOf<typeof listOfJob>> {
    await this.jobs.own(jobId);
    return this.list({ ...request, query: { ...query, jobId } });
  }
}
