import { z } from 'zod';
import { id } from '../core/fields';
import type { ErasureReason } from '../plain/privacy';

/** For what a service knows of someone by their name or address alone. */
export const erasedPerson = z.object({ jobId: id, name: z.string(), email: z.string() });
export type ErasedPerson = z.output<typeof erasedPerson>;

export interface ErasureOrder {
  applicantIds: string[];
  reason: ErasureReason;
  /** Empty when an import is undone, and once this service has confirmed. */
  people: ErasedPerson[];
}
