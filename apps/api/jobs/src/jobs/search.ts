import { fold } from '@muster/server/database';
import type { QueryFilter } from 'mongoose';
import type { JobRecord } from './job';

const MAX_WORDS = 20;
/** A shorter word must start one of the job's: "IT" is not in "writer". */
const MIN_INNER_LENGTH = 4;

/** With hyphenated words both apart and joined, so that "frontend" finds "Front-End". */
export function searchTextOf(...texts: string[]): string {
  const text = fold(texts.join(' '));
  return [...new Set([text, text.replaceAll('-', '')])].join(' ');
}

/** A company has few jobs, so a word may be looked for inside theirs, as compounds and scripts without spaces need. */
export function searchFilter(search: string): QueryFilter<JobRecord> {
  const words = fold(search).match(/[\p{L}\p{N}]+[+#]*/gu) ?? [];
  const patterns = words.slice(0, MAX_WORDS).map((word) => {
    const edge = word.length < MIN_INNER_LENGTH && /^[a-z\d]/.test(word) ? '(?<![a-z\\d])' : '';
    return new RegExp(edge + word.replaceAll('+', '\\+'));
  });
  // With no words, as in "???", this matches nothing.
  return { searchText: { $all: patterns } };
}
