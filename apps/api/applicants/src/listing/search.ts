import type { PersonalInfo } from '@muster/contracts';
import type { QueryFilter } from 'mongoose';
import type { ApplicantRecord } from '../applicant/applicant';

const MAX_SEARCH_WORDS = 20;
const HIGHEST_CHARACTER = '\u{10FFFF}';

/** Without case, accents or apostrophes. */
const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');

const wordsOf = (text: string): string[] => [...new Set(fold(text).match(/[\p{L}\p{N}]+/gu))];

export function searchFieldsOf({
  firstName,
  lastName,
  email,
}: PersonalInfo): Pick<ApplicantRecord, 'sortName' | 'searchTokens'> {
  return {
    sortName: fold(`${firstName} ${lastName}`),
    searchTokens: wordsOf(`${firstName} ${lastName} ${email}`),
  };
}

/** Every word typed must start one of the applicant's. Ranges rather than patterns, so that it stays text. */
export function searchFilter(search: string): QueryFilter<ApplicantRecord> {
  const starts = wordsOf(search)
    .slice(0, MAX_SEARCH_WORDS)
    .map((word) => ({ $elemMatch: { $gte: word, $lt: word + HIGHEST_CHARACTER } }));
  // With no words, as in "???", this matches nobody.
  return { searchTokens: { $all: starts } } as QueryFilter<ApplicantRecord>;
}
