import type { Language, OfferStatus, ProposedSlot, SlotOffer } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import { settings, unseal } from '@muster/server/runtime';
import { meetingFields, type Meeting } from '../calendar/interview';
import { isFree } from '../slots/slots';
import { clockTimeOf, zoned, type Span } from '../slots/zoned-time';

export interface OfferRecord extends CompanyRecord, Meeting {
  /** Of the secret in the candidate's link, which is also kept sealed so that a recruiter can copy the link. */
  tokenDigest: string;
  sealedToken: string;
  status: OfferStatus;
  /** While the applicant is deleted. */
  suspended?: boolean;
  /** Never changed, so that an index always means the slot that the candidate was shown. */
  slots: Span[];
  bufferMinutes: number;
  companyName: string;
  language: Language;
  createdAt: Date;
  version: number;
}

export const offerCollection = companyCollection<OfferRecord>('slot_offers', {
  fields: {
    ...meetingFields,
    tokenDigest: String,
    sealedToken: String,
    status: String,
    suspended: Boolean,
    slots: Nested,
    bufferMinutes: Number,
    companyName: String,
    language: String,
    createdAt: Date,
    version: Number,
  },
  assignment: { job: 'jobId', applicant: 'applicantId' },
  indexes: [[{ tokenDigest: 1 }, { unique: true }], [{ companyId: 1, applicantId: 1 }]],
});

/** A candidate who asked for other times may still change their mind. */
export const BOOKABLE: OfferStatus[] = ['open', 'other-times-requested'];

export const hasExpired = ({ slots }: OfferRecord, now: number): boolean =>
  slots.every(({ end }) => end <= now);

export function isAvailable(slot: Span, offer: OfferRecord, busy: Span[], now: number): boolean {
  return BOOKABLE.includes(offer.status) && slot.start > now && isFree(slot, busy, offer.bufferMinutes);
}

export function presentSlots(offer: OfferRecord, busy: Span[], now: number): ProposedSlot[] {
  return offer.slots.map((slot) => {
    const start = zoned(slot.start, offer.timeZone);
    return {
      date: start.toPlainDate().toString(),
      startTime: clockTimeOf(start),
      endTime: clockTimeOf(zoned(slot.end, offer.timeZone)),
      startsAt: new Date(slot.start).toISOString(),
      endsAt: new Date(slot.end).toISOString(),
      duration: offer.duration,
      type: offer.type,
      available: isAvailable(slot, offer, busy, now),
    };
  });
}

export function presentOffer(offer: OfferRecord, busy: Span[], now: number): SlotOffer {
  return {
    ...offer,
    slots: presentSlots(offer, busy, now),
    schedulingLink: `${settings().PUBLIC_URL}/interview/schedule/${unseal(offer.sealedToken, offer._id)}`,
    createdAt: offer.createdAt.toISOString(),
  };
}
