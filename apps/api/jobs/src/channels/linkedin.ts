import type { Channel } from './channel';
import { need, needContact, needDescription, needPlace } from './needs';
import { elements } from './xml';

const JOB_TYPES = {
  'full-time': 'FULL_TIME',
  'part-time': 'PART_TIME',
  contract: 'CONTRACT',
  temporary: 'CONTRACT',
  internship: 'INTERNSHIP',
};
const WORKPLACES = { onsite: 'On-site', hybrid: 'Hybrid', remote: 'Remote' };

export const linkedIn: Channel = {
  id: 'linkedin',
  name: 'LinkedIn',
  kind: 'feed',
  steps: ['sign-agreement', 'enter-account-id', 'send-feed'],
  lacks: (advert, { accountId }) => [
    ...need('account-id', accountId),
    ...needPlace(advert),
    ...needDescription(advert, 100),
    ...needContact(advert),
  ],
  feed: {
    root: ['source'],
    job: (advert, { accountId }) =>
      elements({
        job: {
          partnerJobId: advert.id,
          company: advert.company.name,
          title: advert.title,
          description: advert.html,
          applyUrl: advert.url,
          companyId: accountId,
          location: advert.place,
          posterEmail: advert.contact.email,
          jobtype: JOB_TYPES[advert.type],
          workplaceTypes: WORKPLACES[advert.workType],
        },
      }),
  },
};
