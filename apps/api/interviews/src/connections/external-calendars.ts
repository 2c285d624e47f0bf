import { Injectable } from '@nestjs/common';
import type { Span } from '../slots/spans';

export interface CalendarReading {
  busy: Span[];
  /** One of their calendars cannot be read, so `busy` may lack something. */
  isUnreadable: boolean;
}

/** The busy times in members' own calendars. A member without one is in neither map. */
@Injectable()
export class ExternalCalendars {
  /** `timeZone` places all-day and floating events. `fresh` reads them again. Never call it in a transaction. */
  async read(
    _members: { userId: string; timeZone: string }[],
    _period: Span,
    _options: { fresh: boolean },
  ): Promise<Map<string, CalendarReading>> {
    return new Map();
  }

  async statesOf(_userIds: string[]): Promise<Map<string, 'connected' | 'unreadable'>> {
    return new Map();
  }
}
