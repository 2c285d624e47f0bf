import { fullName, LIMITS, type ApplicantStatus, type ImportField } from '@muster/contracts/plain';
import type { Phrase } from '@muster/wording';
import type { Cell, Cells } from './cells';
import { rowFault, warning } from './faults';
import { placeOf, statusOfStage, type Place } from './place';
import { emailsIn, phonesIn } from './values/contact';
import { readDate } from './values/dates';
import { splitName, type Name } from './values/names';
import { cut, isPlaceholder, oneLine, shown } from './values/text';

export interface ImportedApplicant extends Place {
  personalInfo: Name & { email: string; phone: string; location: string };
  /** The job's title. Like the other texts, it is empty where the file gives none. */
  job: string;
  department: string;
  status: ApplicantStatus;
  rejectionReason: string;
  tags: string[];
  source: string;
  notes: string[];
  /** What has no field of its own, or did not fit it. */
  details: { label: string; value: string }[];
  coverLetter: string;
  externalId: string;
  appliedAt?: Date;
  /** When they came to their stage. */
  movedAt?: Date;
  warnings: Phrase[];
}

/** Refuses the row. It is no Error, whose stack would cost more than reading the row did. */
export class RowFault {
  constructor(readonly words: Phrase) {}
}

const LENGTHS = {
  name: 100,
  location: 300,
  job: 200,
  department: 100,
  source: 50,
  reason: 500,
  letter: 20_000,
};

export function nameOf(cells: Cells): Name {
  const firstName = [cells.line('firstName'), cells.line('middleName')].filter(Boolean).join(' ');
  const lastName = cells.joined('lastName', ' ');
  const whole = cells.line('fullName');
  if (whole && !(firstName && lastName)) return splitName(cut(whole, 10 * LENGTHS.name));
  return isPlaceholder(firstName) && isPlaceholder(lastName)
    ? { firstName: '', lastName: '' }
    : { firstName, lastName };
}

export type Person = Omit<ImportedApplicant['personalInfo'], 'location'>;

/** In a broken row, the address may have slipped into another column. */
export function personOf(cells: Cells, values: string[]): Person {
  const [email = ''] = [cells.line('email'), ...values].flatMap((value) => emailsIn(value) ?? []);
  return { ...nameOf(cells), email, phone: cells.line('phone') };
}

const jobOf = (cells: Cells): string => cut(cells.line('job'), LENGTHS.job).trim();

function tagsIn(cell: string): string[] {
  const isList = /^\[.*\]$/s.test(cell);
  return (isList ? cell.slice(1, -1) : cell)
    .split(/[,;|\n]/)
    .map((tag) =>
      oneLine(tag)
        .trim()
        .replace(isList ? /^["']?(.*?)["']?$/ : /^"(.*)"$/, '$1'),
    )
    .filter(Boolean);
}

/** Throws a `RowFault`. Whatever is too long or too many for its field goes into `details`, so nothing is lost. */
export function understand(cells: Cells, dateOf: (cell: Cell) => Date): ImportedApplicant {
  const details = cells.all('detail').map(({ heading: label, value }) => ({ label, value }));
  const warnings: Phrase[] = [];
  const setAside = (
    { heading: label }: Cell,
    value: string,
    why?: 'phone' | 'date' | 'too-long' | 'tags',
  ): void => {
    details.push({ label, value });
    if (why) warnings.push(warning(why, { column: label }));
  };
  const fitted = (field: ImportField, length: number, text = cells.line(field)): string => {
    const [cell] = cells.all(field);
    if (cell && text.length > length) setAside(cell, text, 'too-long');
    return cut(text, length);
  };

  const name = nameOf(cells);
  const whole = fullName(name);
  if (!/\p{L}/u.test(whole)) throw new RowFault(rowFault('no-name'));
  if (Math.max(name.firstName.length, name.lastName.length) > LENGTHS.name)
    throw new RowFault(rowFault('long-name', { limit: LENGTHS.name }));

  let [email, phone] = ['', ''];
  const addresses = cells.all('email').map((cell) => ({ cell, found: emailsIn(cell.value) }));
  if (addresses[0] && addresses.every(({ found }) => !found))
    throw new RowFault(rowFault('email', { value: shown(addresses[0].cell.value) }));
  for (const { cell, found } of addresses) {
    email ||= found?.[0] ?? '';
    for (const other of found ?? [cell.value]) if (other !== email) setAside(cell, other);
  }
  for (const cell of cells.all('phone')) {
    const found = phonesIn(cell.value);
    phone ||= found?.[0] ?? '';
    if (!found) setAside(cell, cell.value, 'phone');
    for (const other of found ?? []) if (other !== phone) setAside(cell, other);
  }

  const tags = new Map<string, string>();
  for (const cell of cells.all('tags')) {
    const left = tagsIn(cell.value).filter((tag) => {
      const key = tag.toLowerCase();
      if (!tags.has(key) && tag.length <= LIMITS.tagCharacters && tags.size < LIMITS.tags) tags.set(key, tag);
      return !tags.has(key);
    });
    if (left.length > 0) setAside(cell, left.join(', '), 'tags');
  }

  const place = placeOf(cells);
  const status = statusOfStage(place.stage);
  const dateIn = (field: ImportField): Date | undefined => {
    const [cell] = cells.all(field);
    // "3 days ago" as the last activity is no reason to lose the applicant.
    if (cell && field !== 'appliedAt' && !readDate(cell.value))
      return void setAside(cell, cell.value, 'date');
    return cell && dateOf(cell);
  };
  const appliedAt = dateIn('appliedAt');
  const isOut = status === 'rejected' || status === 'withdrawn';
  const movedAt =
    (status === 'hired' ? dateIn('hiredAt') : undefined) ??
    (isOut || status === 'hired' ? dateIn('rejectedAt') : undefined) ??
    dateIn('movedAt');

  return {
    personalInfo: {
      ...name,
      email,
      phone,
      location: fitted('location', LENGTHS.location, cells.joined('location', ', ')),
    },
    job: jobOf(cells),
    department: fitted('department', LENGTHS.department),
    ...place,
    status,
    rejectionReason: isOut ? fitted('rejectionReason', LENGTHS.reason) : '',
    tags: [...tags.values()],
    source: fitted('source', LENGTHS.source),
    notes: cells.all('notes').map(({ value }) => value),
    coverLetter: fitted('coverLetter', LENGTHS.letter, cells.all('coverLetter')[0]?.value ?? ''),
    details,
    externalId: cut(cells.line('externalId'), LENGTHS.job),
    appliedAt,
    movedAt: appliedAt && movedAt && movedAt < appliedAt ? appliedAt : movedAt,
    warnings,
  };
}
