import type { ImportField } from '@muster/contracts/plain';
import { readDate } from '../values/dates';
import { isPlaceholder } from '../values/text';
import type { Header } from './header';
import { meaningOf, type Meaning } from './headings';
import { contactIn, fieldByPhrase, mostly } from './phrases';

const DATE_FIELDS = ['appliedAt', 'movedAt', 'hiredAt', 'rejectedAt'] as const;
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

/** What a heading leaves open, its values settle. */
function meaningWith(heading: string, values: string[]): Meaning | undefined {
  const meaning = meaningOf(heading);
  const as = (field: ImportField): Meaning => ({ field, rank: 5000, key: '' });
  if (!meaning) {
    const guessed = fieldByPhrase(heading, values);
    return guessed && as(guessed);
  }
  const { field, key } = meaning;
  const contact = field === 'fullName' && contactIn(values);
  if (contact) return as(contact);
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
    // A second column of addresses, whose heading does not say whose they are.
    if (field === 'email' && !key) return 'ignore';
    if (SHARED.includes(field)) return field;
    return ['fullName', 'firstName', 'externalId'].includes(field) ? 'ignore' : 'detail';
  });
}
