import type { Channel } from './channel';
import { need, needAddress } from './needs';
import { elements, isoTime } from './xml';

const INTERVALS = {
  annual: 'Annually',
  monthly: 'Monthly',
  weekly: 'Weekly',
  daily: 'Daily',
  hourly: 'Hourly',
};

export const zipRecruiter: Channel = {
  id: 'ziprecruiter',
  name: 'ZipRecruiter',
  kind: 'feed',
  steps: ['send-feed'],
  lacks: (advert) => [...needAddress(advert), ...need('postal-code', advert.postalCode)],
  feed: {
    root: ['source'],
    job: ({ pay, ...advert }) =>
      elements({
        job: {
          referencenumber: advert.id,
          title: advert.title,
          description: advert.html,
          url: advert.url,
          company: advert.company.name,
          city: advert.city,
          state: advert.state,
          country: advert.country,
          postalcode: advert.postalCode,
          date: isoTime(advert.publishedAt),
          compensation_min: pay?.min,
          compensation_max: pay?.max,
          compensation_interval: pay && INTERVALS[pay.type],
          compensation_currency: pay?.currency,
        },
      }),
  },
};
