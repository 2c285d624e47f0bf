import { calls, events } from '@muster/contracts';
import { Outbox } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { backoffMs, log } from '@muster/server/runtime';
import { Performs, Tasks, type Task } from '@muster/server/tasks';
import { DAY_MS, MINUTE_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import {
  eventDataOf,
  interviewCollection,
  type InterviewDocument,
  type InterviewRecord,
  type ZoomMeeting,
} from '../calendar/interview';
import { Revisions } from '../calendar/revisions';
import { Concerns } from '../concerns/concerns';
import { timeOf, VideoLinks } from './video-links';
import { ZoomAccounts, type ZoomAccount } from './zoom-accounts';
import { ZoomError } from './zoom-client';
import { zoomDeletion, zoomUpdate } from './zoom-tasks';

/** So many hiccups pass before anybody is told, and before an invitation goes out without its link. */
const QUIET_FAILURES = 2;
const LONGEST_WAIT_MS = 15 * MINUTE_MS;

const isHiccup = ({ failure, retryAt }: ZoomError): boolean =>
  failure === 'unreachable' ||
  (failure === 'rate-limited' && (retryAt?.getTime() ?? 0) < Date.now() + MINUTE_MS);

function nextTryAfter(error: ZoomError, failures: number): Date {
  const wait = isHiccup(error) ? backoffMs(failures, LONGEST_WAIT_MS) : LONGEST_WAIT_MS;
  return new Date(Math.max(Date.now() + wait, error.retryAt?.getTime() ?? 0));
}

function keepZoomError(error: unknown): ZoomError {
  if (!(error instanceof ZoomError)) throw error;
  log.warn({ err: error }, 'A call to Zoom failed');
  return error;
}

/** Brings Zoom into step with the interviews. No call to Zoom is made inside a transaction. */
@Injectable()
export class ZoomMeetings {
  constructor(
    @InjectModel(interviewCollection.name) private readonly interviews: Model<InterviewRecord>,
    private readonly accounts: ZoomAccounts,
    private readonly videoLinks: VideoLinks,
    private readonly revisions: Revisions,
    private readonly concerns: Concerns,
    private readonly tasks: Tasks,
    private readonly outbox: Outbox,
    private readonly rpc: Rpc,
  ) {}

  @Performs(zoomUpdate)
  async update({ payload, finish }: Task<typeof zoomUpdate>): Promise<void> {
    const planned = { _id: payload.interviewId, zoomTurn: payload.turn };
    const interview = await this.interviews.findOne(planned).lean();
    if (!interview) return;
    const account = await this.accounts.find();
    if (!account || !(await this.videoLinks.hasWorkForZoom(interview)))
      return finish(async () => this.reconsider(await this.interviews.findOne(planned)));

    const outcome = await this.tellZoom(account, interview).catch(keepZoomError);
    await finish(async () => {
      if (!(outcome instanceof ZoomError)) {
        await this.accounts.note(account, 'working');
        return this.adopt(outcome, interview);
      }
      if (outcome.failure === 'credentials') await this.accounts.note(account, 'refused');
      const current = await this.interviews.findOne(planned);
      if (!current) return;
      const failures = payload.failures + 1;
      if (!isHiccup(outcome) || failures > QUIET_FAILURES) await this.report(current, outcome);
      await this.tasks.schedule(zoomUpdate, { ...payload, failures }, nextTryAfter(outcome, failures));
    });
  }

  @Performs(zoomDeletion)
  async remove({ payload, finish }: Task<typeof zoomDeletion>): Promise<void> {
    const account = await this.accounts.find();
    try {
      if (account) await this.accounts.clientOf(account).remove(payload.meetingId);
    } catch (error) {
      const failures = payload.failures + 1;
      const nextTry = nextTryAfter(keepZoomError(error), failures);
      if (Date.now() < Date.parse(payload.startTime) + DAY_MS)
        await finish(() => this.tasks.schedule(zoomDeletion, { ...payload, failures }, nextTry));
    }
  }

  /** After the account has changed. Call it in a transaction. */
  async retryFailed(): Promise<void> {
    const failed = { endsAt: { $gt: new Date() }, status: 'scheduled', 'video.state': 'failed' } as const;
    for (const interview of await this.interviews.find(failed)) await this.reconsider(interview);
  }

  private async tellZoom(account: ZoomAccount, interview: InterviewRecord): Promise<ZoomMeeting> {
    const { zoomMeeting, interviewers, applicantName, jobTitle, timeZone } = interview;
    const client = this.accounts.clientOf(account);
    const time = timeOf(interview);
    if (zoomMeeting && (await client.move(zoomMeeting.id, time))) return { ...zoomMeeting, ...time };

    const details = { ...time, timeZone, topic: `${applicantName} · ${jobTitle}` };
    let refusal = new ZoomError('host', 'Nobody is left to host');
    for (const hostId of [...interviewers.map(({ userId }) => userId), null]) {
      const host = hostId
        ? (await this.rpc.ask(calls.auth.findMember, { userId: hostId }))?.email
        : account.fallbackHost;
      try {
        if (host) return { ...(await client.create(host, details)), ...time, hostId };
      } catch (error) {
        if (!(error instanceof ZoomError) || error.failure !== 'host') throw error;
        refusal = error;
      }
    }
    throw refusal;
  }

  /** The interview may have changed while Zoom was answering, and another attempt may have got there first. */
  private async adopt(meeting: ZoomMeeting, asked: InterviewRecord): Promise<void> {
    const interview = await this.interviews.findById(asked._id);
    const known = interview?.zoomMeeting?.id;
    if (!interview || (known !== meeting.id && known !== asked.zoomMeeting?.id))
      return this.videoLinks.discard(meeting);
    await this.reconsider(interview.set({ zoomMeeting: meeting }));
  }

  private async reconsider(interview: InterviewDocument | null): Promise<void> {
    if (!interview) return;
    await this.videoLinks.follow(interview);
    await this.publish(interview);
  }

  private async report(interview: InterviewDocument, { failure }: ZoomError): Promise<void> {
    if (interview.video.failure === failure) return;
    await this.publish(interview.set({ video: { source: 'zoom', state: 'failed', failure } }));
    const occasion = `${interview.timing}:${failure}`;
    await this.concerns.settle({
      interviewId: interview._id,
      kind: 'video-failed',
      occasion: { $ne: occasion },
    });
    await this.concerns.raise('video-failed', interview, { occasion, note: failure });
  }

  private async publish(interview: InterviewDocument): Promise<void> {
    await this.revisions.announce(interview.set({ version: interview.version + 1 }));
    await this.outbox.add(events.interviewEdited, eventDataOf(interview), interview.version);
  }
}
