import type { Company, User } from '@muster/contracts';
import { create } from 'zustand';

export type Session =
  | { status: 'loading' }
  | { status: 'failed'; error: unknown }
  /** `visitor` came without a session, `expired` lost theirs, and `left` logged out. */
  | { status: 'signed-out'; reason: 'visitor' | 'expired' | 'left' }
  | { status: 'signed-in'; user: User; company: Company | null };

export const useSession = create<Session>(() => ({ status: 'loading' }));

export const setSession = (session: Session): void => useSession.setState(session, true);

/** For screens behind the session guard, which unmounts them before they could render without a user. */
export function useUser(): User {
  const session = useSession();
  if (session.status !== 'signed-in') throw new Error('This screen must be behind the session guard');
  return session.user;
}

/** For screens behind the company guard. */
export function useCompany(): Company {
  const session = useSession();
  if (session.status !== 'signed-in' || !session.company)
    throw new Error('This screen must be behind the company guard');
  return session.company;
}
