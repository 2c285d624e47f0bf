import type { Channel } from './channel';
import { needDescription, needPlace } from './needs';
import { elements, isoTime, PERIODS } from './xml';

const HOURS: Record<string, string> = { 'full-time': 'full_time', 'part-time': 'part_time' };

export const adzuna: Channel = {
  id: 'adzuna',
  name: 'Adzuna',
  kind: 'feed',
  steps: ['send-feed'],
  lacks: (advert) => [...needPlace(advert), ...needDescription(advert, 100)],
  feed: {
    root: ['jobs'],
    job: ({ pay, ...advert }) =>
      elements({
        job: {
          id: advert.id,
          title: advert.title,
          description: advert.html,
          url: advert.url,
          location: advert.place,
          country: advert.country,
          company: advert.company.name,
          salary_min: pay?.min,
          salary_max: pay?.max,
          salary_frequency: pay && PERIODS[pay.type],
          salary_currency: pay?.currency,
          contract_time: HOURS[advert.type],
          date: isoTime(advert.publishedAt),
        },
      }),
  },
};
