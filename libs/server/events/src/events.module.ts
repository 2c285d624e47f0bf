import { Global, Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { Backlog } from './backlog';
import { outboxCollection, parkedCollection, receiptCollection } from './collections';
import { Consumers } from './consumers';
import { EventMetrics } from './event-metrics';
import { Inbox } from './inbox';
import { Outbox } from './outbox';
import { Parking } from './parking';

@Global()
@Module({
  imports: [MongooseModule.forFeature([outboxCollection, receiptCollection, parkedCollection])],
  providers: [EventMetrics, Outbox, Inbox, Consumers, Parking, Backlog],
  exports: [Outbox, Parking, Backlog],
})
export class EventsModule {}
