import type { Feature } from '@muster/server/service';
import { Availabilities, availabilityCollection, interviewerCollection } from './availabilities';
import { AvailabilityController } from './availability.controller';
import { Staff } from './staff';

export const availability: Feature = {
  collections: [availabilityCollection, interviewerCollection],
  controllers: [AvailabilityController],
  providers: [Availabilities, Staff],
};
