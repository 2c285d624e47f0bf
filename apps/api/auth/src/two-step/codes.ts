import { randomBytes } from 'node:crypto';
import { digestOf } from '@muster/server/runtime';
import { MINUTE_MS } from '@muster/time';
import { Secret, TOTP } from 'otpauth';

export interface TwoStep {
  since: Date;
  sealedSecret: string;
  /** The half-minute of the last code taken. No code of it, or of an earlier one, is taken again. */
  lastStep: number;
  recoveryDigests: string[];
  /** Wrong codes since the last right one. */
  failures: number;
  lockedUntil: Date | null;
}

export const NO_TWO_STEP = { twoStep: null, twoStepDraft: null };

export const FAILURES_BEFORE_LOCK = 5;
const LONGEST_LOCK_MINUTES = 60;
const RECOVERY_CODES = 10;

export const newSecret = (): string => new Secret({ size: 20 }).base32;

export const uriOf = (secret: string, email: string): string =>
  new TOTP({ issuer: 'Muster', label: email, secret }).toString();

/** People copy codes with their spaces and dashes, and type them in capitals or full-width digits. */
const tidy = (code: string): string =>
  code
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toLowerCase();

const isAppCode = (code: string): boolean => /^\d{6}$/.test(tidy(code));

/** The half-minute that a code belongs to, if it is now, the one before or the next: phones' clocks drift. */
export function stepOf(code: string, secret: string, now: Date): number | undefined {
  if (!isAppCode(code)) return undefined;
  const totp = new TOTP({ secret });
  const timestamp = now.getTime();
  const offset = totp.validate({ token: tidy(code), timestamp, window: 1 });
  return offset === null ? undefined : totp.counter({ timestamp }) + offset;
}

/** Base32 has no 0 or 1, so whoever types one has misread a letter. */
export const recoveryDigestOf = (code: string): string =>
  digestOf(tidy(code).replaceAll('0', 'o').replaceAll('1', 'l'));

/** Each has 80 random bits, so it needs neither a slow hash nor a lockout. */
export const newRecoveryCodes = (): string[] =>
  Array.from({ length: RECOVERY_CODES }, () =>
    Secret.fromHex(randomBytes(10).toString('hex'))
      .base32.toLowerCase()
      .replace(/(.{4})(?!$)/g, '$1-'),
  );

export interface Verdict {
  outcome: 'app' | 'recovery' | 'wrong' | 'locked';
  next: TwoStep;
}

/** What a code proves, and what must be remembered of the attempt. Only the app's codes are ever locked. */
export function judge(state: TwoStep, code: string, secretOf: () => string, now: Date): Verdict {
  const forgiven = { ...state, failures: 0, lockedUntil: null };
  const recoveryDigests = state.recoveryDigests.filter((digest) => digest !== recoveryDigestOf(code));
  if (recoveryDigests.length < state.recoveryDigests.length)
    return { outcome: 'recovery', next: { ...forgiven, recoveryDigests } };
  if (state.lockedUntil && state.lockedUntil > now) return { outcome: 'locked', next: state };

  const lastStep = isAppCode(code) ? stepOf(code, secretOf(), now) : undefined;
  if (lastStep !== undefined && lastStep > state.lastStep)
    return { outcome: 'app', next: { ...forgiven, lastStep } };

  const failures = state.failures + 1;
  const minutes = Math.min(2 ** (failures - FAILURES_BEFORE_LOCK), LONGEST_LOCK_MINUTES);
  const lockedUntil = failures < FAILURES_BEFORE_LOCK ? null : new Date(now.getTime() + minutes * MINUTE_MS);
  return { outcome: 'wrong', next: { ...state, failures, lockedUntil } };
}
