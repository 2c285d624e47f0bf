import { WEEKDAYS, type Availability, type calls, type ReplyOf } from '@muster/contracts';
import { companyCollection, type CompanyRecord } from '@muster/server/database';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

export type Preferences = ReplyOf<typeof calls.interviews.getPreferences>;

/** Holds only what the company has chosen; the rest follows the defaults. */
type PreferencesRecord = CompanyRecord & Partial<Preferences>;

export const preferencesCollection = companyCollection<PreferencesRecord>('scheduling_preferences', {
  fields: { interviewDuration: Number, bufferTime: Number, autoSchedule: Boolean },
  indexes: [[{ companyId: 1 }, { unique: true }]],
});

const DEFAULT_PREFERENCES: Preferences = { interviewDuration: 30, bufferTime: 15, autoSchedule: true };

const DEFAULT_HOURS = Object.fromEntries(
  WEEKDAYS.map((day) => [
    day,
    {
      isWorking: day !== 'saturday' && day !== 'sunday',
      timeSlots: [{ startTime: '09:00', endTime: '17:00' }],
    },
  ]),
) as Availability['workingHours'];

@Injectable()
export class Availabilities {
  constructor(@InjectModel(preferencesCollection.name) private readonly chosen: Model<PreferencesRecord>) {}

  async preferences(): Promise<Preferences> {
    return { ...DEFAULT_PREFERENCES, ...(await this.chosen.findOne().lean()) };
  }

  async savePreferences(changes: Partial<Preferences>): Promise<void> {
    await this.chosen.updateOne({}, { $set: changes }, { upsert: true });
  }

  async inZone(timeZone: string): Promise<Availability> {
    const { interviewDuration, bufferTime, autoSchedule } = await this.preferences();
    return {
      workingHours: DEFAULT_HOURS,
      dateOverrides: {},
      bufferBetweenMeetings: bufferTime,
      defaultMeetingDuration: interviewDuration,
      autoSchedule,
      zoomSettings: { enabled: true, createAutomatically: true },
      timeZone,
    };
  }
}
