export { EventsModule } from './events.module';
export { On } from './on';
export { Outbox } from './outbox';
