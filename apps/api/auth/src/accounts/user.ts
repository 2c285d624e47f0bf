import type { Role, User } from '@muster/contracts';
import { companyCollection } from '@muster/server/database';

export interface UserRecord {
  _id: string;
  /** Null until the user has set up or joined a company. */
  companyId: string | null;
  role: Role | null;
  email: string;
  passwordHash: string;
  firstName: string;
  lastName: string;
  title: string;
  phone: string;
  location: string;
  department: string;
  bio: string;
  createdAt: Date;
}

const blank = { type: String, default: '' };

export const userCollection = companyCollection<UserRecord>('users', {
  fields: {
    role: String,
    email: String,
    passwordHash: String,
    firstName: String,
    lastName: String,
    title: String,
    phone: blank,
    location: blank,
    department: blank,
    bio: blank,
    createdAt: Date,
  },
  indexes: [[{ email: 1 }, { unique: true }], [{ companyId: 1 }]],
});

export function presentUser({ passwordHash, ...user }: UserRecord): User {
  return { ...user, phoneNumber: user.phone, company: user.companyId };
}
