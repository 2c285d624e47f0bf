import type { Feature } from '@muster/server/service';
import { BookingController } from './booking.controller';
import { Bookings } from './bookings';
import { EnquiriesController } from './enquiries.controller';
import { Links } from './links';
import { SchedulingController } from './scheduling.controller';
import { Timers } from './timers';

export const booking: Feature = {
  controllers: [BookingController, SchedulingController, EnquiriesController],
  providers: [Bookings, Links, Timers],
};
