import { randomBytes } from 'node:crypto';
import type { Language, OfferStatus, Staffing, TimeWindow } from '@muster/contracts';
import { companyCollection, Nested, newId, type CompanyRecord } from '@muster/server/database';
import { digestOf, seal, settings, unseal } from '@muster/server/runtime';
import type { HydratedDocument } from 'mongoose';
import { ASSIGNMENT, meetingFields, type Meeting } from '../calendar/meeting';
import type { Span } from '../slots/spans';

/** A meeting that has no time yet. */
export interface Arrangement extends Meeting {
  staffing: Staffing;
  companyName: string;
  language: Language;
}

/** A candidate's link, with the times that it offers. */
export interface OfferRecord extends CompanyRecord, Arrangement {
  /** Of the secret in the link, which is also kept sealed so that a recruiter can copy the link. */
  tokenDigest: string;
  sealedToken: string;
  status: OfferStatus;
  /** While the applicant is deleted. */
  suspended?: boolean;
  isAutomatic: boolean;
  /** Of the workflow step that asked for it. */
  occasion?: string;
  period: Span;
  windows?: TimeWindow[];
  /** Only ever added to, so that an index always means the slot that the candidate was shown. */
  slots: Span[];
  expiresAt: Date;
  nudgedAt?: Date;
  candidateNote?: string;
  /** As the candidate last gave it through this link. */
  candidateTimeZone?: string;
  createdAt: Date;
  version: number;
}

export type OfferDocument = HydratedDocument<OfferRecord>;

export const offerCollection = companyCollection<OfferRecord>('slot_offers', {
  fields: {
    ...meetingFields,
    staffing: String,
    companyName: String,
    language: String,
    tokenDigest: String,
    sealedToken: String,
    status: String,
    suspended: Boolean,
    isAutomatic: Boolean,
    occasion: String,
    period: Nested,
    windows: Nested,
    slots: Nested,
    expiresAt: Date,
    nudgedAt: Date,
    candidateNote: String,
    candidateTimeZone: String,
    createdAt: Date,
    version: Number,
  },
  assignment: ASSIGNMENT,
  indexes: [
    [{ tokenDigest: 1 }, { unique: true }],
    [{ companyId: 1, applicantId: 1 }],
    [{ companyId: 1, jobId: 1, status: 1 }],
    [{ companyId: 1, expiresAt: 1 }],
  ],
  archive: { sealed: ['sealedToken'] },
});

/** A candidate who asked for other times may still change their mind. */
export const BOOKABLE: OfferStatus[] = ['open', 'other-times-requested'];

export const isBookable = ({ status }: Pick<OfferRecord, 'status'>): boolean => BOOKABLE.includes(status);

export function newLink(): Pick<OfferRecord, '_id' | 'tokenDigest' | 'sealedToken'> {
  const [_id, token] = [newId(), randomBytes(24).toString('hex')];
  return { _id, tokenDigest: digestOf(token), sealedToken: seal(token, _id) };
}

export const linkOf = ({ _id, sealedToken }: OfferRecord): string =>
  `${settings().PUBLIC_URL}/interview/schedule/${unseal(sealedToken, _id)}`;
