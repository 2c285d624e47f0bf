import { Injectable } from '@nestjs/common';
import { Availabilities } from '../availability/availabilities';
import type { InterviewDocument } from '../calendar/interview';

@Injectable()
export class VideoLinks {
  constructor(private readonly availabilities: Availabilities) {}

  /** Sets `video` and `zoomLink` after any booking, change or cancellation. Call it in that transaction, before saving. */
  async follow(interview: InterviewDocument): Promise<void> {
    const use = (source: InterviewDocument['video']['source'], zoomLink?: string): void => {
      interview.set({ video: { source, state: 'ready' }, zoomLink });
    };
    if (interview.type !== 'video' || interview.status === 'cancelled') return use('none');
    if (interview.pastedLink) return use('pasted', interview.pastedLink);

    const userIds = interview.interviewers.map(({ userId }) => userId);
    const settingsOf = await this.availabilities.settingsOf(userIds);
    const standing = userIds.map((userId) => settingsOf(userId).meetingLink).find(Boolean);
    use(standing ? 'standing' : 'none', standing);
  }
}
