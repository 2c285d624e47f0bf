import { asPlainText } from '@muster/rich-text';
import type { JobToMatch } from './requirement';

/** Pasted text brings characters that only look like spaces and hyphens. Marks such as "(m/w/d)" ask for nothing. */
const tidy = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/[\u00AD\u200B\u2060\uFEFF]/g, '')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/ ?\(?\b[mwfdh] ?\/ ?[mwfh](?: ?\/ ?[dx])?\b\)?/gi, '')
    .replace(/[\p{Zs}\t]+/gu, ' ');

/** The same job, with its description out of HTML and all of its text in plain characters. */
export const tidyJob = (job: JobToMatch): JobToMatch =>
  JSON.parse(JSON.stringify({ ...job, description: asPlainText(job.description) }), (_, value: unknown) =>
    typeof value === 'string' ? tidy(value) : value,
  ) as JobToMatch;
