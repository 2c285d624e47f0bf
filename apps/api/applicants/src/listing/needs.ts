import { OPEN_STATUSES, TO_REVIEW_STATUSES } from '@muster/contracts';
import { DAY_MS } from '@muster/time';
import { UNREADABLE, UNREADABLE_INDEX, WAITING_INDEX } from '../applicant/indexes';

// Why an applicant needs a person. The lists and the dashboard's counts share these, and so agree.

export interface Need {
  hint: Record<string, 1>;
  range: object;
}

const IS_OPEN = { status: { $in: OPEN_STATUSES } };

export const OPEN: Need = { hint: WAITING_INDEX, range: IS_OPEN };

export const TO_REVIEW: Need = { hint: WAITING_INDEX, range: { status: { $in: TO_REVIEW_STATUSES } } };

export const UNREAD_RESUME: Need = { hint: UNREADABLE_INDEX, range: { ...UNREADABLE, ...IS_OPEN } };

export const waitingFor = (days: number): Need => ({
  hint: WAITING_INDEX,
  range: { ...IS_OPEN, stageSince: { $lte: new Date(Date.now() - days * DAY_MS) } },
});
