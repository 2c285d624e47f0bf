import { z } from 'zod';
import { internalCall, type InternalCall, type ServiceName } from '../core/endpoint';
import { id, instant } from '../core/fields';

const parkedEvent = z.object({
  eventId: id,
  consumer: z.string(),
  type: z.string(),
  companyId: id.nullable(),
  requestId: z.string(),
  parkedAt: instant,
  reason: z.string().describe('Of the latest failure'),
});
export type ParkedEvent = z.output<typeof parkedEvent>;

const list = {
  input: z.object({ after: z.string().default('') }),
  output: z.object({ events: z.array(parkedEvent), next: z.string().nullable() }),
};
const replay = {
  input: parkedEvent.pick({ eventId: true, consumer: true }),
  output: z.object({ failure: z.string().nullable().describe('Null once it is no longer parked') }),
};

/** Every service answers these two, for all companies. */
export const listParkedOf = (service: ServiceName): InternalCall & typeof list =>
  internalCall({ id: `${service}.listParked`, ...list });

export const replayParkedOf = (service: ServiceName): InternalCall & typeof replay =>
  internalCall({ id: `${service}.replayParked`, ...replay, patient: true });
