export { Backlog } from './backlog';
export { EventsModule } from './events.module';
export { On } from './on';
export { Outbox } from './outbox';
export {
  UNPUBLISHED,
  outboxCollection,
  parkedCollection,
  receiptCollection,
  type OutboxRecord,
} from './collections';
export { eventsInFlight, streamLength } from './in-flight';
export { Parking } from './parking';
export { consumersOf, STREAM } from './stream';
