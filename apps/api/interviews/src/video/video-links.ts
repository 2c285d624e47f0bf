import type { Video } from '@muster/contracts';
import { Tasks } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { Availabilities } from '../availability/availabilities';
import type { InterviewDocument, InterviewRecord, ZoomMeeting } from '../calendar/interview';
import { Concerns } from '../concerns/concerns';
import { ZoomAccounts } from './zoom-accounts';
import type { MeetingTime } from './zoom-client';
import { zoomDeletion, zoomUpdate } from './zoom-tasks';

export const timeOf = ({ startsAt, duration }: InterviewRecord): MeetingTime => ({
  startTime: startsAt.toISOString(),
  duration,
});

const isInStep = (interview: InterviewRecord): boolean =>
  interview.zoomMeeting?.startTime === timeOf(interview).startTime &&
  interview.zoomMeeting.duration === interview.duration;

const userIdsOf = ({ interviewers }: InterviewRecord): string[] => interviewers.map(({ userId }) => userId);

/** Chooses where an interview's link comes from, and plans what Zoom must be told. Call it in a transaction. */
@Injectable()
export class VideoLinks {
  constructor(
    private readonly availabilities: Availabilities,
    private readonly accounts: ZoomAccounts,
    private readonly concerns: Concerns,
    private readonly tasks: Tasks,
  ) {}

  async isZoomOn(): Promise<boolean> {
    return (await this.availabilities.rules()).zoomSettings.enabled && (await this.accounts.find()) !== null;
  }

  /** Sets `video` and `zoomLink` after any booking, change or cancellation. The caller saves them. */
  async follow(interview: InterviewDocument): Promise<void> {
    const { type, status, pastedLink, zoomMeeting } = interview;
    const isVideo = type === 'video' && status !== 'cancelled';
    const needsLink = isVideo && !pastedLink;
    // Only its host can start a meeting.
    const hostIsGone = zoomMeeting?.hostId && !userIdsOf(interview).includes(zoomMeeting.hostId);
    if (zoomMeeting && (!needsLink || hostIsGone)) {
      await this.discard(zoomMeeting);
      interview.set({ zoomMeeting: undefined });
    }
    interview.set({ zoomTurn: (interview.zoomTurn ?? 0) + 1 });

    if (!needsLink) return isVideo ? this.use(interview, 'pasted', pastedLink) : this.use(interview, 'none');
    if (await this.hasWorkForZoom(interview)) return this.plan(interview);
    if (interview.zoomMeeting) return this.use(interview, 'zoom', interview.zoomMeeting.joinUrl);

    const settingsOf = await this.availabilities.settingsOf(userIdsOf(interview));
    const standing = userIdsOf(interview)
      .map((userId) => settingsOf(userId).meetingLink)
      .find(Boolean);
    await this.use(interview, standing ? 'standing' : 'none', standing);
  }

  discard({ id, startTime }: ZoomMeeting): Promise<void> {
    return this.tasks.schedule(zoomDeletion, { meetingId: id, startTime });
  }

  async hasWorkForZoom(interview: InterviewRecord): Promise<boolean> {
    if (interview.endsAt <= new Date() || isInStep(interview) || !(await this.accounts.find())) return false;
    // A meeting that exists follows its interview, whatever the switches say now.
    if (interview.zoomMeeting) return true;
    const { enabled, createAutomatically } = (await this.availabilities.rules()).zoomSettings;
    // People may have noted the standing link that they were sent.
    const keepsItsLink = interview.revisions.length > 0 && interview.video.source === 'standing';
    return enabled && (interview.useZoom === true || (createAutomatically && !keepsItsLink));
  }

  private async plan(interview: InterviewDocument): Promise<void> {
    interview.set({ video: { source: 'zoom', state: 'pending' }, zoomLink: interview.zoomMeeting?.joinUrl });
    await this.tasks.schedule(zoomUpdate, { interviewId: interview._id, turn: interview.zoomTurn ?? 0 });
  }

  private async use(interview: InterviewDocument, source: Video['source'], zoomLink?: string): Promise<void> {
    interview.set({ video: { source, state: 'ready' }, zoomLink });
    await this.concerns.settle({ interviewId: interview._id, kind: 'video-failed' });
  }
}
