import type { Lack, Posting } from '@muster/contracts';
import { google } from '../channels/google';

const NEEDS: Record<Lack, (limit?: number) => string> = {
  city: () => 'a city',
  state: () => 'a state',
  country: () => 'a country',
  'postal-code': () => 'a ZIP code',
  'longer-description': (limit) => `a description of at least ${limit} characters`,
  'shorter-description': (limit) => `a description of at most ${limit} bytes`,
  'contact-email': () => 'a contact email address',
  'account-id': () => 'the company’s id there',
  'recent-date': (limit) => `a job that is less than ${limit} days old`,
};

const list = new Intl.ListFormat('en');

function sentenceFor({ siteName, status, lacks, failure }: Posting): string[] {
  if (failure)
    return [failure.detail.startsWith(siteName) ? failure.detail : `${siteName}: ${failure.detail}`];
  if (status !== 'incomplete') return [];
  return [`${siteName} needs ${list.format(lacks.map(({ code, limit }) => NEEDS[code](limit)))}`];
}

/** The `distributionError` for the boards that were asked for. */
export function troubleWith(postings: Posting[], asked: string[]): string | undefined {
  const unknown = asked.filter((id) => id !== google.id && !postings.some(({ board }) => board === id));
  const sentences = [
    ...postings.filter(({ board }) => asked.includes(board)).flatMap(sentenceFor),
    ...unknown.map((id) => `There is no job board “${id}”`),
  ];
  return sentences.join('. ') || undefined;
}
