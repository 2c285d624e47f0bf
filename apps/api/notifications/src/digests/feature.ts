import type { Feature } from '@muster/server/service';
import { Batches } from './batches';
import { dispatchCollection, Dispatches } from './dispatches';
import { NewsMails } from './news-mails';

export const digests: Feature = {
  collections: [dispatchCollection],
  providers: [Batches, Dispatches, NewsMails],
};
