import type { Language, RequestKind, RequestState, Signature } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';

/** After an erasure it still shows that a request was answered in time, and no longer whose it was. */
export interface RequestRecord extends CompanyRecord {
  kind: RequestKind;
  state: RequestState;
  applicantId?: string;
  /** Where answers go, whatever address the applicant is later given. */
  email?: string;
  /** For the look and language of the candidate's page. */
  jobId: string;
  language: Language;
  receivedAt: Date;
  dueAt: Date;
  recordedBy?: Signature;
  isExtended: boolean;
  hasFailed: boolean;
  reason?: string;
  answeredBy?: Signature;
  erasureId?: string;
  closedAt?: Date;
  /** While it is unconfirmed. */
  expiresAt?: Date;
}

export const requestCollection = companyCollection<RequestRecord>('privacy_requests', {
  fields: {
    kind: String,
    state: String,
    applicantId: String,
    email: String,
    jobId: String,
    language: String,
    receivedAt: Date,
    dueAt: Date,
    recordedBy: Nested,
    isExtended: { type: Boolean, default: false },
    hasFailed: { type: Boolean, default: false },
    reason: String,
    answeredBy: Nested,
    erasureId: String,
    closedAt: Date,
    expiresAt: Date,
  },
  applicantField: false,
  indexes: [
    [{ companyId: 1, applicantId: 1 }],
    [{ companyId: 1, state: 1, dueAt: 1, _id: 1 }],
    [{ expiresAt: 1 }, { expireAfterSeconds: 0 }],
  ],
});

export const UNANSWERED: RequestState[] = ['open', 'working'];
