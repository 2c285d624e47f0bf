import type { ApplicantStatus } from '@muster/contracts/plain';
import type { Cells } from './cells';
import { meaningOf } from './columns/headings';
import { isEnding, namesAnyStatus, statusNamedBy } from './values/stages';
import { cut, oneLine } from './values/text';

const MAX_STAGE_LENGTH = 60;
const YES = /^(true|yes|y|x|1|s[ií]|oui|ja|wahr|vrai|verdadero)$/i;
const NO = /^(false|no|n|0|non|nein|falsch|faux|falso)$/i;

/** Where a row stands, in the file's own words. Each is empty where the file does not say. */
export interface Place {
  stage: string;
  /** The stage that they left, for someone whom another column shows as hired, rejected or withdrawn. */
  formerStage: string;
}

/** A stage that says nothing known is taken as being under review. */
export const statusOfStage = (label: string): ApplicantStatus =>
  label ? (statusNamedBy(label) ?? 'reviewing') : 'new';

/** Other systems keep the last stage of someone who is out, and say in a status, a reason or a date that they are. */
export function placeOf(cells: Cells): Place {
  // A column such as "Disqualified" holds yes or no.
  const statuses = cells
    .all('status')
    .filter(({ value }) => !NO.test(value))
    .map(({ value, heading }) => (YES.test(value) && meaningOf(heading) ? heading : oneLine(value)));
  const stated = statuses.find((label) => isEnding(statusNamedBy(label)));
  const own = cells.line('stage');
  const reason = cells.line('rejectionReason');
  const byReason = reason ? statusNamedBy(reason) : undefined;

  let ending = stated ?? '';
  const isOnlyOut = !ending || (statusNamedBy(ending) === 'rejected' && namesAnyStatus(ending));
  if (isOnlyOut && (byReason === 'withdrawn' || (byReason === 'hired' && namesAnyStatus(reason))))
    ending = byReason === 'hired' ? 'Hired' : 'Withdrawn';
  // Someone who was taken back keeps the old reason or date, so these count only where no status is stated.
  else if (statuses.length === 0 && !isEnding(statusNamedBy(own))) {
    if (cells.line('hiredAt')) ending = 'Hired';
    else if (reason || cells.line('rejectedAt')) ending = 'Rejected';
  }

  const label = (text: string): string => cut(text, MAX_STAGE_LENGTH).trim();
  if (!ending) return { stage: label(own || (statuses[0] ?? '')), formerStage: '' };
  if (
    statusNamedBy(own) === statusNamedBy(ending) ||
    (statusNamedBy(own) === 'hired' && /archiv/i.test(ending))
  )
    return { stage: label(own), formerStage: '' };
  return { stage: label(ending), formerStage: isEnding(statusNamedBy(own)) ? '' : label(own) };
}
