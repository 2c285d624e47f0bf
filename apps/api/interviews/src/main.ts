import { runService } from '@muster/server/service';
import { Availabilities, preferencesCollection } from './availability/availabilities';
import { AvailabilityController } from './availability/availability.controller';
import { BookingController } from './booking/booking.controller';
import { CalendarController } from './calendar/calendar.controller';
import { Diaries } from './calendar/diaries';
import { interviewCollection } from './calendar/interview';
import { offerCollection } from './offers/offer';
import { OffersController } from './offers/offers.controller';

runService({
  name: 'interviews',
  collections: [preferencesCollection, offerCollection, interviewCollection],
  migrations: [],
  controllers: [AvailabilityController, OffersController, BookingController, CalendarController],
  providers: [Availabilities, Diaries],
});
