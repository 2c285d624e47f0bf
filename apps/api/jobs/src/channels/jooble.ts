import { DAY_MS } from '@muster/time';
import type { Channel } from './channel';
import { need, needPlace } from './needs';
import { dayFirst, elements } from './xml';

const OLDEST_DAYS = 45;

export const jooble: Channel = {
  id: 'jooble',
  name: 'Jooble',
  kind: 'feed',
  steps: ['send-feed'],
  lacks: (advert, { now }) => [
    ...needPlace(advert),
    ...need('recent-date', now.getTime() - advert.openedAt.getTime() < OLDEST_DAYS * DAY_MS, OLDEST_DAYS),
  ],
  feed: {
    root: ['jobs'],
    job: (advert, _setting, updatedAt) => {
      const fields = elements({
        link: advert.url,
        name: advert.title,
        region: advert.place,
        description: advert.html,
        pubdate: dayFirst(advert.openedAt, '.'),
        updated: dayFirst(updatedAt, '.'),
        company: advert.company.name,
        salary: advert.pay?.text,
        expire: dayFirst(advert.closingDate, '.'),
      });
      return `<job id="${advert.id}">\n${fields}</job>\n`;
    },
  },
};
