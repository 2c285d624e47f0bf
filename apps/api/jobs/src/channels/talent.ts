import type { Channel } from './channel';
import { needAddress, needDescription } from './needs';
import { elements, isoTime } from './xml';

export const talent: Channel = {
  id: 'talent',
  name: 'Talent.com',
  kind: 'feed',
  steps: ['send-feed'],
  lacks: (advert) => [...needAddress(advert), ...needDescription(advert, 50)],
  feed: {
    root: ['source'],
    job: (advert) =>
      elements({
        job: {
          referencenumber: advert.id,
          title: advert.title,
          company: advert.company.name,
          city: advert.city,
          state: advert.state,
          country: advert.country,
          dateposted: isoTime(advert.publishedAt),
          url: advert.url,
          description: advert.html,
        },
      }),
  },
};
