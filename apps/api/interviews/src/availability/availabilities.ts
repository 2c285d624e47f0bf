import {
  calls,
  events,
  WEEKDAYS,
  type Availability,
  type AvailabilityChanges,
  type InterviewerSettings,
} from '@muster/contracts';
import { companyCollection, Nested, Transactions, type CompanyRecord } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { currentCompanyId, merge } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

export type Rules = Omit<Availability, 'timeZone'>;

/** Holds only what the company has chosen; the rest follows the defaults. Its id is the company's. */
interface AvailabilityRecord extends CompanyRecord {
  chosen: AvailabilityChanges & { isSaved?: boolean };
}

export const availabilityCollection = companyCollection<AvailabilityRecord>('availability', {
  fields: { chosen: Nested },
  indexes: [[{ companyId: 1 }]],
});

interface InterviewerRecord extends CompanyRecord, Partial<InterviewerSettings> {
  userId: string;
}

export const interviewerCollection = companyCollection<InterviewerRecord>('interviewers', {
  fields: { userId: String, hours: Nested, dailyCap: Number, meetingLink: String },
  indexes: [[{ companyId: 1, userId: 1 }, { unique: true }]],
});

const DEFAULT_HOURS = Object.fromEntries(
  WEEKDAYS.map((day) => [
    day,
    {
      isWorking: day !== 'saturday' && day !== 'sunday',
      timeSlots: [{ startTime: '09:00', endTime: '17:00' }],
    },
  ]),
) as Availability['workingHours'];

const DEFAULTS: Rules = {
  workingHours: DEFAULT_HOURS,
  dateOverrides: {},
  bufferBetweenMeetings: 15,
  defaultMeetingDuration: 30,
  minimumNotice: 120,
  changeNotice: 120,
  dailyCap: null,
  reminders: [24 * 60, 60],
  autoSchedule: true,
  autoScheduleWith: [],
  zoomSettings: { enabled: true, createAutomatically: true },
  isSaved: false,
};

const FOLLOWS_COMPANY: InterviewerSettings = { hours: null, dailyCap: null, meetingLink: '' };

/** The company's hours and rules, and what each interviewer has in their place. */
@Injectable()
export class Availabilities {
  constructor(
    @InjectModel(availabilityCollection.name) private readonly records: Model<AvailabilityRecord>,
    @InjectModel(interviewerCollection.name) private readonly interviewers: Model<InterviewerRecord>,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly rpc: Rpc,
  ) {}

  async rules(): Promise<Rules> {
    return merge(DEFAULTS, await this.chosen());
  }

  async current(): Promise<Availability> {
    const { timeZone } = await this.rpc.ask(calls.auth.currentCompany, {});
    return { ...(await this.rules()), timeZone };
  }

  save(changes: AvailabilityRecord['chosen']): Promise<void> {
    return this.transactions.run(async () => {
      const chosen = merge(await this.chosen(), changes);
      // Merging could never take an exception away.
      if (changes.dateOverrides) chosen.dateOverrides = changes.dateOverrides;
      await this.records.updateOne({ _id: currentCompanyId() }, { chosen }, { upsert: true });
      await this.outbox.add(events.availabilitySaved, {}, 0);
    });
  }

  async settingsOf(userIds: string[]): Promise<(userId: string) => InterviewerSettings> {
    const saved = await this.interviewers.find({ userId: { $in: userIds } }).lean();
    return (userId) => ({ ...FOLLOWS_COMPANY, ...saved.find((record) => record.userId === userId) });
  }

  saveSettingsOf(userId: string, changes: Partial<InterviewerSettings>): Promise<void> {
    return this.transactions.run(async () => {
      await this.transactions.takeTurn(`settings of ${userId}`);
      await this.interviewers.updateOne({ userId }, { $set: { userId, ...changes } }, { upsert: true });
      await this.outbox.add(events.availabilitySaved, {}, 0);
    });
  }

  async forgetAllBut(userIds: string[]): Promise<void> {
    await this.interviewers.deleteMany({ userId: { $nin: userIds } });
    const { autoScheduleWith = [] } = await this.chosen();
    const remaining = autoScheduleWith.filter((userId) => userIds.includes(userId));
    if (remaining.length < autoScheduleWith.length) await this.save({ autoScheduleWith: remaining });
  }

  private async chosen(): Promise<AvailabilityRecord['chosen']> {
    return (await this.records.findById(currentCompanyId()).lean())?.chosen ?? {};
  }
}
