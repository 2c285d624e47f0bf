import type { Channel } from './channel';
import { needPlace } from './needs';
import { elements } from './xml';

const CONTRACTS = {
  'full-time': 'permanent',
  'part-time': 'permanent',
  contract: 'contract',
  temporary: 'temporary',
  internship: 'internship',
};

export const careerjet: Channel = {
  id: 'careerjet',
  name: 'Careerjet',
  kind: 'feed',
  steps: ['send-feed'],
  lacks: needPlace,
  feed: {
    root: ['jobs'],
    job: (advert) =>
      elements({
        job: {
          id: advert.id,
          title: advert.title,
          url: advert.url,
          location: { city: advert.city, region: advert.state, country: advert.country },
          company: advert.company.name,
          description: advert.html,
          contract_type: CONTRACTS[advert.type],
          working_hours: advert.type.endsWith('-time') ? advert.type : undefined,
          salary: advert.pay?.text,
        },
      }),
  },
};
