import type { ImportField } from '@muster/contracts/plain';
import { emailsIn } from '../values/contact';
import { readDate } from '../values/dates';
import { statusNamedBy } from '../values/stages';
import { isPlaceholder, keyOf } from '../values/text';
import type { Header } from './header';
import { meaningOf, type Meaning } from './headings';

export const DATE_FIELDS = ['appliedAt', 'movedAt', 'hiredAt', 'rejectedAt'] as const;
export const isDateField = (field: ImportField): boolean => DATE_FIELDS.some((known) => known === field);

/** Fields that several columns may fill. */
export const SHARED: ImportField[] = [
  'lastName',
  'email',
  'phone',
  'location',
  'status',
  'tags',
  'notes',
  'detail',
];
const SALUTATION = /^(mr|mrs|ms|miss|mx|dr|prof|herr|frau|m|mme|sra?)\.?$/i;

const mostly = (values: string[], test: (value: string) => unknown): boolean =>
  values.filter(test).length > values.length / 2;

/** What a heading leaves open, its values settle. */
function meaningWith(heading: string, values: string[]): Meaning | undefined {
  const meaning = meaningOf(heading);
  const as = (field: ImportField): Meaning => ({ field, rank: 5000, key: '' });
  const holdsAddresses = mostly(values, (value) => value.includes('@') && emailsIn(value));
  if (!meaning) {
    if (keyOf(heading) === 'state') return as(mostly(values, statusNamedBy) ? 'status' : 'location');
    // "Recruiter email" holds addresses too, so this counts only where no heading names them.
    return holdsAddresses && !/recruit|owner|manager|referr|coordinator|\bby\b/i.test(heading)
      ? as('email')
      : undefined;
  }
  const { field, key } = meaning;
  if (holdsAddresses && field === 'fullName') return as('email');
  if (key === 'title' && mostly(values, (value) => SALUTATION.test(value))) return undefined;
  if (field === 'status' && mostly(values, (value) => readDate(value)))
    return as(key === 'hired' ? 'hiredAt' : 'rejectedAt');
  if (isDateField(field) && values.length > 0 && !values.some((value) => /\d/.test(value)))
    return as('detail');
  return meaning;
}

/** What each column holds. One that is not recognised is left out, since it may hold what no recruiter should see. */
export function recogniseColumns({ headings, sample }: Header): ImportField[] {
  const meanings = headings.map((heading, index) =>
    meaningWith(
      heading,
      sample.map(({ cells }) => cells[index] ?? '').filter((value) => !isPlaceholder(value)),
    ),
  );
  const has = (field: ImportField): boolean => meanings.some((meaning) => meaning?.field === field);
  const isFirst = (index: number): boolean => {
    const { field, rank } = meanings[index] ?? {};
    return meanings.every(
      (other, at) =>
        other?.field !== field ||
        at === index ||
        (other?.rank ?? 0) > (rank ?? 0) ||
        (other?.rank === rank && at > index),
    );
  };
  const hasEmployer = meanings.some((meaning) => /^(company|employer)$/.test(meaning?.key ?? ''));

  return meanings.map((meaning, index): ImportField => {
    if (!meaning) return 'ignore';
    const { field, key } = meaning;
    // "Nom" beside "Prénom" is the family name, and "Nombre" beside "Apellidos" the given one.
    if (['name', 'nom', 'nombre'].includes(key) && has('firstName') !== has('lastName'))
      return has('firstName') ? 'lastName' : 'firstName';
    if (key === 'title' && hasEmployer) return 'detail';
    if (isFirst(index)) return field;
    if (field === 'email' && !key) return 'ignore';
    if (SHARED.includes(field)) return field;
    return ['fullName', 'firstName', 'externalId'].includes(field) ? 'ignore' : 'detail';
  });
}
