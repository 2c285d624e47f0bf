import type { ApplicantRecord } from '../applicant/applicant';
import type { Lead, Term } from './conditions';

// An applicant's signature is the set of rows to which the beginnings of their words hash. Whoever has a word has all
// of its rows, and few others do. The hash and these sizes are part of the stored format.

export const ROWS = 8192;
const LONGEST_BEGINNING = 7;
/** Of a word that is sought. Its shorter beginnings are too common to tell much. */
const BEGINNINGS_ASKED = 3;

export type Signed = Pick<ApplicantRecord, 'jobId' | 'searchTerms'>;

/** FNV-1a, which passes through the hash of each beginning on its way. */
function rowsOfBeginnings(word: string, longest = LONGEST_BEGINNING): number[] {
  const rows: number[] = [];
  for (let index = 0, hash = 0x811c9dc5; index < Math.min(word.length, longest); index++) {
    hash = Math.imul(hash ^ word.charCodeAt(index), 0x01000193);
    rows.push(((hash ^ (hash >>> 15)) >>> 0) % ROWS);
  }
  return rows;
}

const rowsOfJob = (jobId: string): number[] => rowsOfBeginnings(jobId, Infinity).slice(-BEGINNINGS_ASKED);
const rowsOfTerm = ({ text }: Term): number[] => rowsOfBeginnings(text).slice(-BEGINNINGS_ASKED);

export function* signatureOf({ jobId, searchTerms = [] }: Signed): Generator<number> {
  yield* rowsOfJob(jobId);
  for (const term of searchTerms) yield* rowsOfBeginnings(term);
}

/** A match has, of each demand, all the rows of one alternative. */
export type Demand = number[][];

export const demandsOf = (leads: Lead[], jobId?: string): Demand[] => [
  ...leads.map((lead) => lead.map(rowsOfTerm)),
  ...(jobId ? [[rowsOfJob(jobId)]] : []),
];
