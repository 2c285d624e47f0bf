import type { Content } from '../page';
import { monogramOf } from '../shared/monogram';
import type { Translate } from '../shared/translate';

const DESCRIPTION_LENGTH = 160;

export interface Head {
  title: string;
  description?: string;
  /** The address of a picture for the browser's tab. */
  icon: string;
  isIndexed: boolean;
}

function iconOf(companyName: string): string {
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#2f54d4"/>' +
    '<text x="16" y="23" text-anchor="middle" font-family="sans-serif" font-size="20" font-weight="600" fill="#fff">' +
    `${monogramOf(companyName)}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function headOf(content: Content, t: Translate): Head {
  switch (content.kind) {
    case 'apply': {
      const { title, companyName, description } = content.job;
      return {
        title: companyName ? t('job.pageTitle', { job: title, company: companyName }) : title,
        description: [...description.replace(/\s+/g, ' ')].slice(0, DESCRIPTION_LENGTH).join(''),
        icon: iconOf(companyName),
        isIndexed: true,
      };
    }
    case 'schedule':
      return { title: t('schedule.title'), icon: iconOf(content.offer.companyName), isIndexed: false };
    case 'problem':
      return { title: t(`problems.${content.problem}.title`), icon: iconOf(''), isIndexed: false };
  }
}
