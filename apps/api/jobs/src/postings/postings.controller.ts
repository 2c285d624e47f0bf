import { isDeepStrictEqual } from 'node:util';
import {
  api,
  distribution,
  OUT_STATES,
  type Distribution,
  type Posting,
  type ReplyOf,
  type RequestOf,
} from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { Refusal, refusalAt } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { Boards } from '../boards/boards';
import { google } from '../channels/google';
import type { JobRecord } from '../jobs/job';
import { Jobs } from '../jobs/jobs';
import { Postings } from './postings';
import { chosenBoards } from './state';
import { troubleWith } from './trouble';

const { publish, stop, list, status } = api.postings;

function withBoards(job: JobRecord, boards: string[]): Distribution {
  const jobBoards = [...new Set(boards)].filter((id) => id !== google.id);
  const choice = { jobBoards, enabled: jobBoards.length > 0, googleForJobs: boards.includes(google.id) };
  return distribution.parse({ ...job.distribution, ...choice });
}

function summaryOf(all: Posting[]): ReplyOf<typeof status>['data']['status'] {
  const states = all.filter(({ board }) => board !== google.id).map((posting) => posting.status);
  if (states.length === 0) return 'not-distributed';
  if (states.includes('failed')) return 'failed';
  if (states.some((state) => OUT_STATES.includes(state))) return 'active';
  return states.every((state) => state === 'stopped') ? 'stopped' : 'pending';
}

@Controller()
export class PostingsController {
  constructor(
    private readonly postings: Postings,
    private readonly boards: Boards,
    private readonly jobs: Jobs,
    private readonly transactions: Transactions,
  ) {}

  @Handles(publish)
  async publish({
    body: { jobId, selectedBoards },
  }: RequestOf<typeof publish>): Promise<ReplyOf<typeof publish>> {
    if ((await this.jobs.own(jobId)).status === 'closed')
      throw new Refusal('JOB_CLOSED', { message: 'The job is closed. Reopen it to publish it' });
    const known = (await this.boards.all()).map(({ id }) => id);
    const unknown = selectedBoards.find((id) => !known.includes(id));
    if (unknown)
      throw refusalAt(
        'selectedBoards',
        `There is no job board “${unknown}”. Choose from ${known.join(', ')}`,
      );

    const postings = await this.choose(jobId, (chosen) => [...chosen, ...selectedBoards], selectedBoards);
    return { data: { jobId, postings, distributionError: troubleWith(postings, selectedBoards) } };
  }

  @Handles(stop)
  async stop({ params: { id: jobId }, query, body }: RequestOf<typeof stop>): Promise<ReplyOf<typeof stop>> {
    const board = query.board ?? body.board;
    if (board) await this.boards.one(board);
    const postings = await this.choose(jobId, (chosen) => (board ? chosen.filter((id) => id !== board) : []));
    const stopped = postings.map((posting) => posting.board).filter((id) => id === (board ?? id));
    return { data: { jobId, postings, distributionError: troubleWith(postings, stopped) } };
  }

  @Handles(list)
  async list({ params, query: { board } }: RequestOf<typeof list>): Promise<ReplyOf<typeof list>> {
    return {
      data: (await this.postingsOf(params.id)).filter(
        (posting) => posting.board === (board ?? posting.board),
      ),
    };
  }

  @Handles(status)
  async status({ params }: RequestOf<typeof status>): Promise<ReplyOf<typeof status>> {
    const postings = await this.postingsOf(params.id);
    return { data: { status: summaryOf(postings), postings } };
  }

  private async postingsOf(jobId: string): Promise<Posting[]> {
    return (await this.postings.of([(await this.jobs.own(jobId)).toObject()])).flat();
  }

  private async choose(
    jobId: string,
    change: (chosen: string[]) => string[],
    urgent: string[] = [],
  ): Promise<Posting[]> {
    const saved = await this.transactions.run(async () => {
      const job = await this.jobs.own(jobId);
      const before = job.toObject();
      const after = withBoards(before, change(chosenBoards(before)));
      if (!isDeepStrictEqual(after, before.distribution))
        return this.jobs.save(job.set({ distribution: after }), urgent);
      await this.postings.follow(before, urgent);
      return before;
    });
    return this.postings.settled(saved);
  }
}
