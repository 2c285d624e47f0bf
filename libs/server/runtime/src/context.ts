import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import type { EventEnvelope } from '@muster/contracts';

/** On whose behalf code runs. It travels with every request, event and task, across services. */
export interface Context extends Pick<EventEnvelope, 'requestId' | 'actorId' | 'origin' | 'depth'> {
  companyId: string | null;
}

const storage = new AsyncLocalStorage<Context>();

export const contextIfAny = (): Context | undefined => storage.getStore();

export function currentContext(): Context {
  return (
    storage.getStore() ?? {
      requestId: randomUUID(),
      companyId: null,
      actorId: null,
      origin: 'system',
      depth: 0,
    }
  );
}

/** Awaits inside the context, because a Mongoose query runs only once it is awaited. */
export function withContext<T>(changes: Partial<Context>, work: () => PromiseLike<T>): Promise<T> {
  return storage.run({ ...currentContext(), ...changes }, async () => await work());
}

/** For public routes, once the job or the link has named the company. */
export function asCompany<T>(companyId: string, work: () => PromiseLike<T>): Promise<T> {
  return withContext({ companyId }, work);
}

export function currentCompanyId(): string {
  const companyId = storage.getStore()?.companyId;
  if (!companyId) throw new Error('No company in this context: use asCompany or acrossCompanies');
  return companyId;
}
