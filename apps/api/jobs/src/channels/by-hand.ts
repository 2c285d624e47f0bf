import type { Channel } from './channel';

/** A site that takes no feed from us. A person posts the job there, with a link that names the site. */
export const byHand = ({ id, name }: Pick<Channel, 'id' | 'name'>): Channel => ({
  id,
  name,
  kind: 'link',
  steps: ['post-by-hand'],
});
