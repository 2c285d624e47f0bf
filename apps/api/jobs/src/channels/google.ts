import type { Channel } from './channel';
import { need } from './needs';

/** It reads the JSON-LD on the job's page. */
export const google: Channel = {
  id: 'google',
  name: 'Google for Jobs',
  kind: 'page',
  steps: ['nothing'],
  lacks: ({ country }) => need('country', country),
};
