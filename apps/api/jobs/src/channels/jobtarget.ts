import type { Channel } from './channel';
import { needContact, needPlace } from './needs';

export const jobTarget: Channel = {
  id: 'jobtarget',
  name: 'JobTarget',
  kind: 'marketplace',
  steps: ['enter-credentials', 'buy-postings'],
  lacks: (advert) => [...needPlace(advert), ...needContact(advert)],
};
