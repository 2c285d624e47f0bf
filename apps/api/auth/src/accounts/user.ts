import type { Role, User } from '@muster/contracts';
import { companyCollection, Nested } from '@muster/server/database';
import { imageAddress } from '@muster/server/storage';
import type { QueryFilter } from 'mongoose';
import type { OwnPreferences } from '../preferences/preferences';
import type { TwoStep } from '../two-step/codes';

export interface UserRecord extends Omit<User, 'avatar' | 'phoneNumber' | 'company'> {
  /** Null until the user has set up or joined a company, like `role` and `joinedAt`. */
  companyId: string | null;
  role: Role | null;
  joinedAt: Date | null;
  /** Absent after a move from another Muster, until the password is reset. */
  passwordHash?: string;
  avatarKey: string | null;
  /** Only what the user has chosen. */
  preferences: OwnPreferences;
  /** Digests of the IP addresses from which they last proved who they are. */
  knownAddresses?: string[];
  twoStep?: TwoStep | null;
  /** A secret that a session has been shown, and has yet to confirm. */
  twoStepDraft?: { sealedSecret: string; sessionId: string; expiresAt: Date } | null;
  /** Who they are at their present company's identity provider. */
  ssoLink?: { connectionId: string; subject: string } | null;
  signedInAt?: Date;
  lastNoticeId?: string;
  createdAt: Date;
}

export const NO_COMPANY = { companyId: null, role: null, joinedAt: null, ssoLink: null };

const blank = { type: String, default: '' };

export const userCollection = companyCollection<UserRecord>('users', {
  fields: {
    role: String,
    joinedAt: Date,
    email: String,
    emailVerified: { type: Boolean, default: false },
    passwordHash: String,
    firstName: String,
    lastName: String,
    avatarKey: { type: String, default: null },
    title: String,
    phone: blank,
    location: blank,
    department: blank,
    yearsOfExperience: { type: Number, default: null },
    skills: [String],
    bio: blank,
    linkedin: blank,
    github: blank,
    preferences: Nested,
    knownAddresses: [String],
    twoStep: Nested,
    twoStepDraft: Nested,
    ssoLink: Nested,
    signedInAt: Date,
    lastNoticeId: String,
    createdAt: Date,
  },
  indexes: [[{ email: 1 }, { unique: true }], [{ companyId: 1, joinedAt: 1, _id: 1 }]],
  archive: {
    omit: ['passwordHash', 'knownAddresses', 'lastNoticeId', 'twoStep', 'twoStepDraft', 'ssoLink'],
    fileField: 'avatarKey',
  },
});

/** Matches the user only while what they proved to be theirs still is: no reset or enrolment has come between. */
export const asProven = ({
  _id,
  passwordHash,
  twoStep,
}: UserRecord): QueryFilter<UserRecord> & { _id: string } => ({
  _id,
  passwordHash: passwordHash ?? null,
  'twoStep.since': twoStep?.since ?? null,
});

export function presentUser({ passwordHash, ...user }: UserRecord): User {
  return { ...user, avatar: imageAddress(user.avatarKey), phoneNumber: user.phone, company: user.companyId };
}
