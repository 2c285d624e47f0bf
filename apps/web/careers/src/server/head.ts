import type { Branding } from '@muster/contracts';
import type { Content } from '../page';
import { monogramOf } from '../shared/monogram';
import type { Translate } from '../shared/translate';
import { accentsOf, brandStyles } from './brand-colors';

const DESCRIPTION_LENGTH = 160;
const MUSTER_BLUE = '#2f54d4';

export interface Head {
  title: string;
  description?: string;
  /** The address of a picture for the browser's tab. */
  icon: string;
  /** The employer's colours, to follow the style sheet. */
  styles?: string;
  isIndexed: boolean;
}

function iconOf(companyName: string, color = MUSTER_BLUE): string {
  const { accent, 'on-accent': letter } = accentsOf(color, 'light');
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="${accent}"/>` +
    `<text x="16" y="23" text-anchor="middle" font-family="sans-serif" font-size="20" font-weight="600" fill="${letter}">` +
    `${monogramOf(companyName)}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function lookOf({
  companyName,
  branding: { color },
}: {
  companyName: string;
  branding: Branding;
}): Pick<Head, 'icon' | 'styles'> {
  return color
    ? { icon: iconOf(companyName, color), styles: brandStyles(color) }
    : { icon: iconOf(companyName) };
}

export function headOf(content: Content, t: Translate): Head {
  switch (content.kind) {
    case 'apply': {
      const { title, companyName, description } = content.job;
      return {
        title: companyName ? t('job.pageTitle', { job: title, company: companyName }) : title,
        description: [...description.replace(/\s+/g, ' ')].slice(0, DESCRIPTION_LENGTH).join(''),
        ...lookOf(content.job),
        isIndexed: true,
      };
    }
    case 'schedule':
      return { title: t('schedule.title'), ...lookOf(content.offer), isIndexed: false };
    case 'problem':
      return { title: t(`problems.${content.problem}.title`), icon: iconOf(''), isIndexed: false };
  }
}
