import type { Feature } from '@muster/server/service';
import { Allowance, dayCollection } from './allowance';
import { NewsTexts } from './news-texts';
import { phoneCollection, Phones } from './phones';
import { SmsController } from './sms.controller';

export const sms: Feature = {
  collections: [dayCollection, phoneCollection],
  controllers: [SmsController],
  providers: [Allowance, NewsTexts, Phones],
};
