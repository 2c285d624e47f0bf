import type { Availability, AvailabilityChanges } from '@muster/contracts';
import { hoursOf, isWeekday } from './days';
import { capOf } from './number-field';
import type { Draft } from './use-draft';

export const TYPED_NUMBERS = ['defaultMeetingDuration', 'bufferBetweenMeetings', 'dailyCap'] as const;

export type CompanyFields = Record<(typeof TYPED_NUMBERS)[number], string> &
  Pick<Availability, 'minimumNotice' | 'changeNotice' | 'reminders' | 'autoSchedule' | 'autoScheduleWith'>;

export const fieldsOf = (saved: Availability): CompanyFields => ({
  defaultMeetingDuration: String(saved.defaultMeetingDuration),
  bufferBetweenMeetings: String(saved.bufferBetweenMeetings),
  dailyCap: String(saved.dailyCap ?? ''),
  minimumNotice: saved.minimumNotice,
  changeNotice: saved.changeNotice,
  reminders: saved.reminders,
  autoSchedule: saved.autoSchedule,
  autoScheduleWith: saved.autoScheduleWith,
});

/** Only what was edited, so that a colleague's other changes stay. */
export function changesIn({ edits, days }: Draft<CompanyFields>): AvailabilityChanges {
  const { defaultMeetingDuration, bufferBetweenMeetings, dailyCap, ...chosen } = edits.fields;
  const { workingHours, dateOverrides } = hoursOf(days);
  const edited = Object.keys(edits.days);
  return {
    ...chosen,
    ...(defaultMeetingDuration && { defaultMeetingDuration: Number(defaultMeetingDuration) }),
    ...(bufferBetweenMeetings && { bufferBetweenMeetings: Number(bufferBetweenMeetings) }),
    ...(dailyCap !== undefined && { dailyCap: capOf(dailyCap) }),
    workingHours: Object.fromEntries(
      edited.filter(isWeekday).map((weekday) => [weekday, workingHours[weekday]]),
    ),
    ...(!edited.every(isWeekday) && { dateOverrides }),
  };
}
