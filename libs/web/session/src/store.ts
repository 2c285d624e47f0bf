import type { Company, OwedStep, Preferences, Role, User } from '@muster/contracts';
import { HIRING_ROLES } from '@muster/contracts/plain';
import { create } from 'zustand';

export interface SignedIn {
  status: 'signed-in';
  user: User;
  company: Company | null;
  preferences: Preferences;
  /** What the company requires before the server answers anything else. */
  owes?: OwedStep;
  /** The server has ended the session, and the page is kept while the user is asked to sign in again. */
  interrupted: boolean;
}

export type Session =
  | { status: 'loading' }
  | { status: 'failed'; error: unknown }
  /** `visitor` came without a session, `expired` lost theirs, and `left` logged out. */
  | { status: 'signed-out'; reason: 'visitor' | 'expired' | 'left' }
  | SignedIn;

export const useSession = create<Session>(() => ({ status: 'loading' }));

export const setSession = (session: Session): void => useSession.setState(session, true);

export function signedInSession(): SignedIn | undefined {
  const session = useSession.getState();
  return session.status === 'signed-in' ? session : undefined;
}

/** Does nothing once the user has gone. */
export function changeSession(changes: Partial<SignedIn>): void {
  const session = signedInSession();
  if (session) setSession({ ...session, ...changes });
}

/** For screens behind the session guard, which unmounts them before they could render without a user. */
function useSignedIn(): SignedIn {
  const session = useSession();
  if (session.status !== 'signed-in') throw new Error('This screen must be behind the session guard');
  return session;
}

export const useUser = (): User => useSignedIn().user;

export const usePreferences = (): Preferences => useSignedIn().preferences;

/** For screens behind the company guard. */
export function useCompany(): Company {
  const { company } = useSignedIn();
  if (!company) throw new Error('This screen must be behind the company guard');
  return company;
}

/** For screens behind the company guard. */
export function useRole(): Role {
  const { role } = useUser();
  if (!role) throw new Error('This screen must be behind the company guard');
  return role;
}

export const useIsAdmin = (): boolean => useUser().role === 'admin';

export function useManagesWorkflows(): boolean {
  const { role } = useUser();
  return role === 'admin' || role === 'recruiter';
}

/** Whether the user works on jobs and decides on applicants. */
export function useCanHire(): boolean {
  const { role } = useUser();
  return HIRING_ROLES.some((hiring) => hiring === role);
}
