import { asHtml, asPlainText, escapeHtml } from '@muster/rich-text';
import { WORDS } from '../locales/words';
import type { JobRecord } from './job';

const LISTS = ['responsibilities', 'requirements', 'skills', 'benefits'] as const;

/** The description with the lists that follow it on the page. */
export function fullHtmlOf(job: JobRecord): string {
  const lists = LISTS.filter((name) => job[name].length > 0).map((name) => {
    const items = job[name].map((entry) => `<li>${escapeHtml(entry.replace(/^[-*•·▪–]\s+/, ''))}</li>`);
    return `<h2>${WORDS[job.language][`headings.${name}`]}</h2><ul>${items.join('')}</ul>`;
  });
  return asHtml(job.description) + lists.join('');
}

export function sizeOf(job: JobRecord): NonNullable<JobRecord['size']> {
  const html = fullHtmlOf(job);
  return { characters: [...asPlainText(html)].length, bytes: Buffer.byteLength(html) };
}
