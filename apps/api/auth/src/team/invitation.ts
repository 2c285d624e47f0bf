import { LIMITS, type Invitation, type Language, type Role } from '@muster/contracts';
import { companyCollection, type CompanyRecord } from '@muster/server/database';
import { derivedToken, digestOf, settings } from '@muster/server/runtime';
import { DAY_MS } from '@muster/time';

/** Changes to who is in a company take turns, so that it always has an admin and nobody joins as it is deleted. */
export const TEAM_TURN = 'team';

export interface InvitationRecord extends CompanyRecord {
  email: string;
  role: Role;
  inviterId: string;
  invitedBy: string;
  /** The inviter's. */
  language: Language;
  tokenDigest: string;
  sentAt: Date;
}

export const invitationCollection = companyCollection<InvitationRecord>('invitations', {
  fields: {
    email: String,
    role: String,
    inviterId: String,
    invitedBy: String,
    language: String,
    tokenDigest: String,
    sentAt: Date,
  },
  indexes: [[{ companyId: 1, email: 1 }, { unique: true }], [{ tokenDigest: 1 }]],
  archive: { omit: ['tokenDigest'] },
});

type Sending = Pick<InvitationRecord, '_id' | 'sentAt'>;

/** Each sending has its own token. */
const tokenOf = ({ _id, sentAt }: Sending): string => derivedToken(`${_id}:${sentAt.getTime()}`);

export const tokenDigestOf = (sending: Sending): string => digestOf(tokenOf(sending));

export const linkOf = (sending: Sending): string => `${settings().PUBLIC_URL}/invitation/${tokenOf(sending)}`;

export const expiryOf = ({ sentAt }: Sending): Date =>
  new Date(sentAt.getTime() + LIMITS.invitationDays * DAY_MS);

export function presentInvitation(invitation: InvitationRecord): Invitation {
  return {
    ...invitation,
    sentAt: invitation.sentAt.toISOString(),
    expiresAt: expiryOf(invitation).toISOString(),
    link: settings().TEST_INBOX_URL && linkOf(invitation),
  };
}
