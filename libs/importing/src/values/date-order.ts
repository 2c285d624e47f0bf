import type { DateOrder } from '@muster/contracts/plain';
import type { Readings, WrittenDate } from './dates';
import { detached } from './text';

/** What a column's dates say of their order. */
export interface Evidence {
  /** The orders under which alone some value is a date. */
  proven: Set<DateOrder>;
  /** The first value that reads both ways, and has no dots, which only day-first countries write. */
  doubt?: { row: number; value: string };
}

/** A heading such as "Applied (DD/MM/YYYY)", "TT.MM.JJJJ" or "JJ/MM/AAAA" counts as proof. */
export function evidenceIn(heading: string): Evidence {
  if (/\b(dd?|tt|jj)\W?mm?\W?(yy|jj|aa)/i.test(heading)) return { proven: new Set(['dmy']) };
  return { proven: new Set(/\bmm?\W?(dd?|tt|jj)\W?(yy|jj|aa)/i.test(heading) ? ['mdy'] : []) };
}

export function weigh(evidence: Evidence, readings: Readings | undefined, row: number, value: string): void {
  if (!readings || 'only' in readings) return;
  if (!readings.dmy || !readings.mdy) evidence.proven.add(readings.dmy ? 'dmy' : 'mdy');
  else if (!readings.isDotted) evidence.doubt ??= { row, value: detached(value) };
}

/** The column's own dates decide, and else those of the whole file. Dates that contradict each other decide nothing. */
export function orderOf(own: Evidence, all: Evidence[]): DateOrder | undefined {
  const proven = own.proven.size > 0 ? own.proven : new Set(all.flatMap((other) => [...other.proven]));
  return proven.size === 1 ? [...proven][0] : undefined;
}

/** Undefined where it could be either. */
export function inOrder(readings: Readings, order: DateOrder | undefined): WrittenDate | undefined {
  if ('only' in readings) return readings.only;
  const { dmy, mdy, isDotted } = readings;
  if (order) return readings[order];
  return dmy && mdy && !isDotted ? undefined : (dmy ?? mdy);
}
