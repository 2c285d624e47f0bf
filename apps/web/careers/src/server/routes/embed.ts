import assets from 'careers-assets';
import type { CareersPage, CareersRequest } from '@muster/contracts';
import { LANGUAGES } from '@muster/contracts/plain';
import type { EmbedSettings } from '../../embed/settings';
import { translatorFor } from '../languages';

const words: EmbedSettings['words'] = Object.fromEntries(
  LANGUAGES.map((language) => {
    const t = translatorFor(language);
    const workTypes = { remote: t('job.workTypes.remote'), hybrid: t('job.workTypes.hybrid') };
    return [language, { empty: t('board.empty'), allJobs: t('common.allJobs'), ...workTypes }];
  }),
);

export function renderEmbed({ apiUrl }: CareersRequest): CareersPage {
  const settings: EmbedSettings = { apiUrl, words };
  return {
    status: 200,
    // The braces keep the settings out of the host page's globals.
    body: `{const musterEmbed=${JSON.stringify(settings)};${assets.embedSource}\n}`,
    contentType: 'text/javascript; charset=utf-8',
    headers: {
      'cache-control': 'public, max-age=3600',
      'cross-origin-resource-policy': 'cross-origin',
      'access-control-allow-origin': '*',
    },
  };
}
