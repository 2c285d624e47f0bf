import { api, calls, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Handles, Rpc } from '@muster/server/rpc';
import { asCompany, found, Refusal } from '@muster/server/runtime';
import { DAY_MS } from '@muster/time';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { interviewCollection, NOT_CANCELLED, type InterviewRecord } from '../calendar/interview';
import { feedFileOf } from './feed-file';
import { Feeds } from './feeds';

const { get, renew, revoke, read } = api.feeds;

const PAST_MS = 30 * DAY_MS;
const MAX_EVENTS = 2000;

@Controller()
export class FeedsController {
  constructor(
    @InjectModel(interviewCollection.name) private readonly interviews: Model<InterviewRecord>,
    private readonly feeds: Feeds,
    private readonly rpc: Rpc,
  ) {}

  @Handles(get)
  async get({ caller }: Pick<RequestOf<typeof get>, 'caller'>): Promise<ReplyOf<typeof get>> {
    return { data: { url: await this.feeds.addressOf(caller.userId) } };
  }

  @Handles(renew)
  async renew({ caller }: RequestOf<typeof renew>): Promise<ReplyOf<typeof renew>> {
    await this.feeds.renew(caller.userId);
    return this.get({ caller });
  }

  @Handles(revoke)
  async revoke({ caller }: RequestOf<typeof revoke>): Promise<ReplyOf<typeof revoke>> {
    await this.feeds.revoke(caller.userId);
    return this.get({ caller });
  }

  @Handles(read)
  async read({ params }: RequestOf<typeof read>): Promise<ReplyOf<typeof read>> {
    const { companyId, userId } = found(await this.feeds.find(params.token), 'FEED_NOT_FOUND');
    return asCompany(companyId, async () => {
      // So that a removal holds at once, and not when its event arrives.
      if (!(await this.rpc.ask(calls.auth.memberIds, {})).includes(userId))
        throw new Refusal('FEED_NOT_FOUND');
      const company = await this.rpc.ask(calls.auth.currentCompany, {});
      const interviews = await this.interviews
        .find({
          'interviewers.userId': userId,
          startsAt: { $gte: new Date(Date.now() - PAST_MS) },
          ...NOT_CANCELLED,
        })
        .sort('startsAt')
        .limit(MAX_EVENTS)
        .lean();
      return feedFileOf(company.name, interviews);
    });
  }
}
