import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Handles } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { presentRow, ROW_FIELDS } from '../applicant/present';
import { JobCopies } from '../jobs/job-copies';
import { matcherOf } from '../search/matches';
import { Lists, queryOf } from './lists';

const { list, listOfJob } = api.applicants;

@Controller()
export class ListingController {
  constructor(
    private readonly lists: Lists,
    private readonly jobs: JobCopies,
  ) {}

  @Handles(list)
  list({ query: filters }: RequestOf<typeof list>): Promise<ReplyOf<typeof list>> {
    const query = queryOf(filters);
    if (!query) return this.lists.page(filters, { select: ROW_FIELDS, present: presentRow });
    const matchesIn = matcherOf(query);
    return this.lists.page(filters, {
      select: `${ROW_FIELDS} resume.text`,
      present: (record) => ({ ...presentRow(record), matches: matchesIn(record) }),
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
