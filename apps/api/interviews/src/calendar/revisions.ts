import { events, type Revision } from '@muster/contracts';
import { Outbox } from '@muster/server/events';
import { Injectable } from '@nestjs/common';
import { eventDataOf, type InterviewDocument } from './interview';

const gistOf = ({
  startTime,
  endTime,
  type,
  location,
  zoomLink,
  interviewers,
  isCancelled,
}: Revision): string =>
  JSON.stringify([
    [startTime, endTime, type, location, zoomLink ?? '', isCancelled],
    interviewers.map(({ userId }) => userId).sort(),
  ]);

@Injectable()
export class Revisions {
  constructor(private readonly outbox: Outbox) {}

  /** Tells those invited, if their invitation no longer holds. It saves the interview. Call it in a transaction. */
  async announce(interview: InterviewDocument): Promise<void> {
    const { revisions, startsAt, endsAt, type, location, zoomLink, interviewers, video } = interview;
    const last = revisions.at(-1);
    const revision: Revision = {
      startTime: startsAt.toISOString(),
      endTime: endsAt.toISOString(),
      type,
      location,
      ...(zoomLink && { zoomLink }),
      interviewers,
      isCancelled: interview.status === 'cancelled',
      at: new Date().toISOString(),
    };
    // A moment's wait for Zoom spares everyone a second invitation.
    const awaitsLink = !revision.isCancelled && video.state === 'pending' && !zoomLink;
    const isNews = !awaitsLink && (!last || gistOf(last) !== gistOf(revision));
    await interview.set(isNews ? { revisions: [...revisions, revision] } : {}).save();
    if (isNews)
      await this.outbox.add(
        events.interviewRevised,
        { ...eventDataOf(interview), sequence: revisions.length },
        interview.version,
      );
  }
}
