import type { Role, User } from '@muster/contracts';
import { companyCollection, Nested } from '@muster/server/database';
import { imageAddress } from '@muster/server/storage';
import type { OwnPreferences } from '../preferences/preferences';

export interface UserRecord extends Omit<User, 'avatar' | 'phoneNumber' | 'company'> {
  /** Null until the user has set up or joined a company, like `role` and `joinedAt`. */
  companyId: string | null;
  role: Role | null;
  joinedAt: Date | null;
  passwordHash: string;
  avatarKey: string | null;
  /** Only what the user has chosen. */
  preferences: OwnPreferences;
  /** Digests of the IP addresses from which they last proved who they are. */
  knownAddresses: string[];
  signedInAt?: Date;
  lastNoticeId?: string;
  createdAt: Date;
}

export const NO_COMPANY = { companyId: null, role: null, joinedAt: null };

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
    signedInAt: Date,
    lastNoticeId: String,
    createdAt: Date,
  },
  indexes: [[{ email: 1 }, { unique: true }], [{ companyId: 1, joinedAt: 1, _id: 1 }]],
});

export const nameOf = ({ firstName, lastName }: UserRecord): string => `${firstName} ${lastName}`;

export function presentUser({ passwordHash, ...user }: UserRecord): User {
  return { ...user, avatar: imageAddress(user.avatarKey), phoneNumber: user.phone, company: user.companyId };
}
