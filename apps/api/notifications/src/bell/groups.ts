import { calls, type ApplicantRow, type Notification } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { nameOnOneLine } from '../mail/letter';
import { Bell } from './bell';
import { Details } from './details';
import { linkToMany, linkToOne } from './links';
import { notificationCollection, type NotificationRecord } from './news';

type Filter = QueryFilter<NotificationRecord>;

export interface Group {
  /** What its records have in common. */
  _id: { group: string; readAt?: number };
  count: number;
  at: Date;
}

/** Within what one answer over NATS may hold. */
const APPLICANTS_AT_ONCE = 200;

/** Notifications as a member sees them, in the bell, a mail or a text. Call it with their reach. */
@Injectable()
export class Groups {
  constructor(
    @InjectModel(notificationCollection.name) private readonly notifications: Model<NotificationRecord>,
    private readonly bell: Bell,
    private readonly details: Details,
    private readonly rpc: Rpc,
  ) {}

  /** Latest first. */
  find(filter: Filter, { byReading }: { byReading: boolean }): Promise<Group[]> {
    const _id = { group: '$group', ...(byReading && { readAt: '$readAt' }) };
    return this.notifications.aggregate<Group>([
      { $match: filter },
      { $group: { _id, count: { $sum: 1 }, at: { $max: '$at' } } },
      { $sort: { at: -1, _id: -1 } },
    ]);
  }

  /** Leaves out a group whose records turn out to be gone. */
  async present(groups: Group[], filter: Filter, entriesEach: number): Promise<Notification[]> {
    const samples = await Promise.all(
      groups.map(({ _id }) =>
        this.notifications
          .find({ ...filter, ..._id })
          .sort('-at -_id')
          .limit(entriesEach)
          .lean(),
      ),
    );
    const applicants = await this.applicantsOf(samples.flat());
    const presented = await Promise.all(
      groups.map(({ count }, index) => this.presentOne(samples[index] ?? [], count, applicants)),
    );
    return presented.filter((one) => one !== undefined);
  }

  private async presentOne(
    sample: NotificationRecord[],
    total: number,
    applicants: Map<string | undefined, ApplicantRow>,
  ): Promise<Notification | undefined> {
    const seen = sample.filter(({ applicantId }) => !applicantId || applicants.has(applicantId));
    const details = await Promise.all(seen.map((record) => this.details.of(record)));
    await this.bell.drop(seen.filter((_, index) => !details[index]));
    const shown = seen.flatMap((record, index) =>
      details[index] ? [{ record, details: details[index] }] : [],
    );
    const latest = shown[0]?.record;
    if (!latest) return undefined;

    const count = Math.max(shown.length, total - (sample.length - shown.length));
    const entries = shown.flatMap(({ record, details }) => {
      const applicant = applicants.get(record.applicantId);
      if (!applicant) return [];
      const { _id: applicantId, personalInfo } = applicant;
      return [
        {
          ...details,
          applicantId,
          applicantName: nameOnOneLine(personalInfo) || personalInfo.email,
          link: linkToOne(record),
        },
      ];
    });
    const isOnePlace = count === entries.length && new Set(entries.map(({ link }) => link)).size === 1;
    return {
      _id: latest._id,
      kind: latest.kind,
      count,
      entries,
      jobTitle: applicants.get(latest.applicantId)?.position.title,
      status: latest.status,
      link: isOnePlace ? linkToOne(latest) : linkToMany(latest),
      isRead: latest.readAt > 0,
      at: latest.at.toISOString(),
    };
  }

  private async applicantsOf(records: NotificationRecord[]): Promise<Map<string | undefined, ApplicantRow>> {
    const ids = [...new Set(records.flatMap(({ applicantId }) => applicantId ?? []))];
    const rows: ApplicantRow[] = [];
    for (let start = 0; start < ids.length; start += APPLICANTS_AT_ONCE)
      rows.push(
        ...(await this.rpc.ask(calls.applicants.findApplicants, {
          applicantIds: ids.slice(start, start + APPLICANTS_AT_ONCE),
        })),
      );
    return new Map(rows.map((row) => [row._id, row]));
  }
}
