// What the clients themselves know. Nothing here is read back from Muster.

/** `unsure`: no answer came, or a 5xx did, and the client left it at that. It may or may not have happened. */
export type Outcome = 'acknowledged' | 'refused' | 'unsure';

export interface Call {
  route: string;
  from: number;
  until: number;
  /** 0 when no answer came. */
  status: number;
  code?: string;
  isRetry: boolean;
}

export interface Application {
  email: string;
  /** Unique, so that a mail's subject tells whom it is about. */
  name: string;
  sha256: string;
  outcome: Outcome;
  offer?: Outcome;
  booking?: { startTime: string; outcome: Outcome };
}

export interface Ledger {
  calls: Call[];
  applications: Application[];
  /** The job's title as it was last saved. */
  jobTitle: string;
  interviewerEmail: string;
}

/** Each sends the mail of this subject, and then adds this tag. */
export const WORKFLOWS = {
  on_application: { subject: 'Welcome', tag: 'Welcomed' },
  on_interview: { subject: 'Directions', tag: 'Directed' },
} as const;

export const APPLYING = 'POST /applicants/submit-application';
