import { needsOverride, type Conflict, type ConflictKind } from '@muster/contracts';
import { Refusal } from '@muster/server/runtime';

const IN_ENGLISH: Record<ConflictKind, (name: string) => string> = {
  past: () => 'That time has passed',
  'candidate-busy': () => 'The applicant has another interview then',
  interview: (name) => `${name} has another interview then`,
  calendar: (name) => `${name} is busy in their calendar`,
  buffer: (name) => `${name} would not get the buffer between meetings`,
  'daily-cap': (name) => `${name} has reached the daily cap`,
  'calendar-unreadable': (name) => `The calendar of ${name} cannot be read`,
  'outside-hours': (name) => `It is outside the hours of ${name}`,
};

export function refuseConflicts(conflicts: Conflict[]): void {
  const reasons = conflicts
    .filter(needsOverride)
    .map(({ kind, interviewer }) => IN_ENGLISH[kind](interviewer?.name ?? ''));
  if (reasons.length > 0)
    throw new Refusal('SCHEDULE_CONFLICT', {
      message: `${[...new Set(reasons)].join('. ')}. Choose another time, or send overrideConflicts to keep this one`,
    });
}
