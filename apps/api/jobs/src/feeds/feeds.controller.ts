import { calls, events, type InputOf, type ReplyOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Answers } from '@muster/server/rpc';
import { apiUrl, asCompany, digestOf, found, Refusal } from '@muster/server/runtime';
import { utcDayAt } from '@muster/time';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { Boards, type Board } from '../boards/boards';
import { advertOf } from '../channels/advert';
import type { FeedFormat } from '../channels/channel';
import { careersUrlOf, employerCollection, type EmployerRecord } from '../employer/employer';
import { jobCollection, openAt, type JobRecord } from '../jobs/job';
import { companyNamedBy } from '../providers/addresses';
import { feedCollection, type FeedRecord } from './feed';

const { openFeed, readFeed } = calls.jobs;

const JOBS_IN_PART = 100;
/** Well inside one NATS message. */
const PART_CHARACTERS = 1_000_000;

interface Feed {
  board: Board;
  format: FeedFormat;
  employer: EmployerRecord;
  chosen: QueryFilter<JobRecord>;
}

function opening({ format, employer }: Feed): string {
  const head = format.head?.({ name: employer.name, url: careersUrlOf(employer) }) ?? '';
  return `<?xml version="1.0" encoding="UTF-8"?>\n${format.root.map((name) => `<${name}>\n`).join('')}${head}`;
}

const closing = ({ format }: Feed): string =>
  format.root
    .map((name) => `</${name}>\n`)
    .reverse()
    .join('');

function entryOf(job: JobRecord, { board, format, employer }: Feed): string {
  const advert = advertOf(job, employer, board.source ?? board.id);
  return board.lacks?.(advert, board.setting).length ? '' : format.job(advert, board.setting, job.updatedAt);
}

/** HTTP dates have no fractions, and two contents must never share one. */
const secondAfter = (previous: Date | undefined, now: Date): Date =>
  new Date(Math.max(Math.floor(now.getTime() / 1000) * 1000, (previous?.getTime() ?? 0) + 1000));

/** Feeds are written from the jobs at each request, so they follow every change at once. */
@Controller()
export class FeedsController {
  constructor(
    @InjectModel(feedCollection.name) private readonly records: Model<FeedRecord>,
    @InjectModel(jobCollection.name) private readonly jobs: Model<JobRecord>,
    @InjectModel(employerCollection.name) private readonly employers: Model<EmployerRecord>,
    private readonly boards: Boards,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Answers(openFeed)
  open({ readBy, ...address }: InputOf<typeof openFeed>): Promise<ReplyOf<typeof openFeed>> {
    return this.withFeed(address, async ({ board, employer, chosen }) => {
      const { now, ...setting } = board.setting;
      const versions = await this.jobs.find(chosen).sort({ _id: 1 }).select('version').lean();
      // With the day, since a job can age out of a feed, and a new release can change a format.
      const day = utcDayAt(now);
      const etag = digestOf(JSON.stringify([versions, employer, setting, day, apiUrl()])).slice(0, 32);

      const modifiedAt = await this.transactions.run(async () => {
        await this.transactions.takeTurn(`feed ${board.id}`);
        const known = await this.records.findOne({ board: board.id }).lean();
        const since = known?.etag === etag ? known.modifiedAt : secondAfter(known?.modifiedAt, now);
        const fetched = readBy === undefined ? known?.fetched : { at: now, by: readBy };
        await this.records.updateOne(
          { board: board.id },
          { etag, modifiedAt: since, fetched },
          { upsert: true },
        );
        if (readBy !== undefined) await this.outbox.add(events.boardsChanged, {}, 1);
        return since;
      });
      return { etag, modifiedAt: modifiedAt.toISOString() };
    });
  }

  @Answers(readFeed)
  read({ cursor, ...address }: InputOf<typeof readFeed>): Promise<ReplyOf<typeof readFeed>> {
    return this.withFeed(address, async (feed) => {
      const jobs = await this.jobs
        .find({ ...feed.chosen, ...(cursor && { _id: { $gt: cursor } }) })
        .sort({ _id: 1 })
        .limit(JOBS_IN_PART)
        .lean();
      let xml = cursor ? '' : opening(feed);
      for (const [index, job] of jobs.entries()) {
        xml += entryOf(job, feed);
        if (xml.length > PART_CHARACTERS || index === JOBS_IN_PART - 1) return { xml, nextCursor: job._id };
      }
      return { xml: xml + closing(feed) };
    });
  }

  private withFeed<T>(
    address: { token: string; board: string },
    work: (feed: Feed) => Promise<T>,
  ): Promise<T> {
    const companyId = found(companyNamedBy('feeds', address.token), 'JOB_FEED_NOT_FOUND');
    return asCompany(companyId, async () => {
      const employer = await this.employers.findById(companyId).lean();
      const [board] = await this.boards.all([address.board]);
      if (!employer || !board?.feed) throw new Refusal('JOB_FEED_NOT_FOUND');
      const chosen = {
        ...openAt(board.setting.now),
        'distribution.enabled': true,
        'distribution.jobBoards': board.id,
      };
      return work({ board, format: board.feed, employer, chosen });
    });
  }
}
