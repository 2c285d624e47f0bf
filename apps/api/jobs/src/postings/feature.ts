import type { Feature } from '@muster/server/service';
import { postingCollection } from './posting';
import { Postings } from './postings';
import { PostingsController } from './postings.controller';
import { Pushing } from './pushing';

export const postings: Feature = {
  collections: [postingCollection],
  controllers: [PostingsController],
  providers: [Postings, Pushing],
};
