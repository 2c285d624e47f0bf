import { calls, rebuildSteps, type RebuildPlace, type Rebuilt } from '@muster/contracts';
import { idsIn, nextIds } from '@muster/server/database';
import { Answers, Rpc } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import {
  happeningCollection,
  notificationCollection,
  type HappeningRecord,
  type NotificationRecord,
} from '../bell/news';

@Controller()
export class PresenceController {
  constructor(
    @InjectModel(notificationCollection.name) private readonly notifications: Model<NotificationRecord>,
    @InjectModel(happeningCollection.name) private readonly happenings: Model<HappeningRecord>,
    private readonly rpc: Rpc,
  ) {}

  @Answers(rebuildSteps.bell)
  async rebuild({ after }: RebuildPlace): Promise<Rebuilt> {
    const { ids, next } = await nextIds({ after, limit: 200 }, idsIn(this.notifications, 'applicantId'));
    const present = (await this.rpc.ask(calls.applicants.findApplicants, { applicantIds: ids })).map(
      ({ _id }) => _id,
    );
    const wrong = await this.notifications.distinct('applicantId', {
      $or: [
        { applicantId: { $in: present }, isHidden: true },
        { applicantId: { $in: ids.filter((id) => !present.includes(id)) }, isHidden: false },
      ],
    });
    // In line with the news, as a deletion or a restoration is.
    for (const applicantId of wrong)
      await this.happenings.create({ kind: 'presence', applicantId, at: new Date() });
    return { mended: wrong.length, next };
  }
}
