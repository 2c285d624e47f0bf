import { Global, Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { outboxCollection, parkedCollection, receiptCollection } from './collections';
import { Consumers } from './consumers';
import { EventMetrics } from './event-metrics';
import { Inbox } from './inbox';
import { Outbox } from './outbox';

@Global()
@Module({
  imports: [MongooseModule.forFeature([outboxCollection, receiptCollection, parkedCollection])],
  providers: [EventMetrics, Outbox, Inbox, Consumers],
  exports: [Outbox],
})
export class EventsModule {}
