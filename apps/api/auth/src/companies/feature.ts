import type { Feature } from '@muster/server/service';
import { Companies } from './companies';
import { companiesCollection } from './company';
import { DetailsController } from './details.controller';
import { LifecycleController } from './lifecycle.controller';

export const companies: Feature = {
  collections: [companiesCollection],
  controllers: [LifecycleController, DetailsController],
  providers: [Companies],
};
