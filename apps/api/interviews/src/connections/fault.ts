import type { CalendarFailure } from '@muster/contracts';

export interface Fault {
  code: CalendarFailure;
  /** The same in every language: a status, a host, a zone's name or an event's start. Never a secret. */
  detail?: string;
}

export const faultOf = (code: CalendarFailure, detail?: string): Fault => ({
  code,
  ...(detail && { detail: detail.slice(0, 100) }),
});

export class CalendarError extends Error {
  readonly fault: Fault;

  constructor(code: CalendarFailure, detail?: string) {
    super(code);
    this.fault = faultOf(code, detail);
  }
}
