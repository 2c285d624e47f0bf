import type { EventDeclaration, EventEnvelope, EventOf } from '@muster/contracts';
import { MethodMarks, type MarkedMethod } from '@muster/server/runtime';

interface Subscription {
  declaration: EventDeclaration;
  name: string;
  concerns?(data: unknown): boolean;
  keepsTotals?: true;
}

export type Subscriber = MarkedMethod<Subscription, EventEnvelope>;

export const subscriptions = new MethodMarks<Subscription>();

/**
 * Runs a method once for each event, in a transaction and as the event's company. Events may arrive out of order.
 * `name` identifies the consumer's place in the stream: a new name starts again from the oldest event kept.
 * An event for which `concerns` is false costs no transaction. Nor does one about an applicant who has been erased,
 * unless the consumer only `keepsTotals`.
 */
export function On<E extends EventDeclaration>(
  declaration: E,
  name: string,
  concerns?: (data: EventOf<E>['data']) => boolean,
  { keepsTotals }: Pick<Subscription, 'keepsTotals'> = {},
): <M extends (event: EventOf<E>) => Promise<void>>(
  prototype: object,
  key: string | symbol,
  descriptor: TypedPropertyDescriptor<M>,
) => void {
  return (prototype, key) => subscriptions.add(prototype, key, { declaration, name, concerns, keepsTotals });
}
