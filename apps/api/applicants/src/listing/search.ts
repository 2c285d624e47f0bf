import type { PersonalInfo } from '@muster/contracts';
import { fold } from '@muster/server/database';
import type { ApplicantRecord } from '../applicant/applicant';

const MAX_SEARCH_WORDS = 20;
const HIGHEST_CHARACTER = '\u{10FFFF}';

export const searchTokensOf = (...texts: string[]): string[] => [
  ...new Set(fold(texts.join(' ')).match(/[\p{L}\p{N}]+/gu)),
];

export function searchFieldsOf({
  firstName,
  lastName,
  email,
}: PersonalInfo): Pick<ApplicantRecord, 'sortName' | 'searchTokens'> {
  return {
    sortName: fold(`${firstName} ${lastName}`),
    searchTokens: searchTokensOf(firstName, lastName, email),
  };
}

/** Every word typed must start one of the applicant's. Ranges rather than patterns, so that it stays text. */
export function searchFilter(search: string): object {
  const starts = searchTokensOf(search)
    .slice(0, MAX_SEARCH_WORDS)
    .map((word) => ({ $elemMatch: { $gte: word, $lt: word + HIGHEST_CHARACTER } }));
  // With no words, as in "???", this matches nothing.
  return { searchTokens: { $all: starts } };
}
