import type { Channel } from './channel';
import { needAddress } from './needs';
import { dayFirst, elements } from './xml';

export const jobrapido: Channel = {
  id: 'jobrapido',
  name: 'Jobrapido',
  kind: 'feed',
  steps: ['send-feed'],
  lacks: needAddress,
  feed: {
    root: ['source', 'jobs'],
    job: (advert) =>
      elements({
        job: {
          reference_id: advert.id,
          title: advert.title,
          location: advert.city,
          state: advert.state,
          country: advert.country,
          company: advert.company.name,
          url: advert.url,
          description: advert.html,
          publishdate: dayFirst(advert.publishedAt, '/'),
          expirydate: dayFirst(advert.closingDate, '/'),
        },
      }),
  },
};
