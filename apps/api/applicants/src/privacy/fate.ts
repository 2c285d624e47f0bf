import { RENEWAL_DAYS, type RetentionTerms } from '@muster/contracts';
import { addDays, addMonths } from './months';

/** All that retention weighs of a person. */
export interface Standing {
  lastActiveAt: Date;
  isHired: boolean;
  /** They agreed to be kept for other jobs, and have a page and an address. */
  canRenew: boolean;
  askedAt?: Date;
  /** A request of theirs awaits its answer, or their renewal mail has not left. */
  isOwed: boolean;
  isHeld: boolean;
}

export interface Fate {
  /** `held` would be erased but for a legal hold. */
  verdict: 'keep' | 'ask' | 'erase' | 'held';
  /** The earliest that it can happen. Null if it never does. */
  erasesAt: Date | null;
}

const later = (one: Date, other: Date): Date => (one > other ? one : other);

export function fateOf(standing: Standing, terms: RetentionTerms, now: Date): Fate {
  const { lastActiveAt, askedAt } = standing;
  if (standing.isHired && terms.keepsHired) return { verdict: 'keep', erasesAt: null };
  const endsAt = addMonths(lastActiveAt, terms.applicationMonths);
  if (standing.isHeld) return { verdict: endsAt <= now ? 'held' : 'keep', erasesAt: null };

  // A mail that was sent has promised its days, whatever the policy says since.
  const wasAsked = askedAt !== undefined && askedAt > lastActiveAt;
  if (!wasAsked && terms.asksToRenew && standing.canRenew) {
    // Under a short period, nobody is asked on the day that they apply.
    const asksAt = later(addDays(endsAt, -RENEWAL_DAYS), addDays(lastActiveAt, RENEWAL_DAYS / 2));
    const verdict = asksAt <= now && !standing.isOwed ? 'ask' : 'keep';
    return { verdict, erasesAt: addDays(later(asksAt, now), RENEWAL_DAYS) };
  }
  const erasesAt = wasAsked ? later(endsAt, addDays(askedAt, RENEWAL_DAYS)) : endsAt;
  return { verdict: erasesAt <= now && !standing.isOwed ? 'erase' : 'keep', erasesAt };
}
