import { findPeriod } from '../fields/dates';

const MAX_LENGTH = 30;

/** In a table's narrow cell, "May 2023 –" or "May 2023 – June" leaves its end to the next line. */
export function continuesDates(upper: string, lower: string): boolean {
  if (Math.max(upper.length, lower.length) > MAX_LENGTH || !/\d/.test(upper)) return false;
  const begun = findPeriod(upper);
  if (!begun || (begun.end && !/[-–—]$/.test(upper)) || findPeriod(lower)?.end) return false;
  const whole = findPeriod(`${upper} ${lower}`);
  return whole?.end !== undefined && whole.after.trim().length < lower.length;
}
