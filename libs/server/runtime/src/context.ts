import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import type { EventEnvelope, Language } from '@muster/contracts';

/** The records assigned to a member whose role does not reach the whole company. */
export interface Reach {
  jobIds: string[];
  applicantIds: string[];
}

/** On whose behalf code runs. It travels with every request and task, and in part with every event, across services. */
export interface Context extends Pick<
  EventEnvelope,
  'requestId' | 'actorId' | 'origin' | 'depth' | 'traceparent' | 'isOverdue'
> {
  companyId: string | null;
  reach?: Reach;
  /** Its name, when the request came with an API key. */
  apiKey?: string;
  /** The run whose step this is. Unlike `depth`, its count rises only when a workflow sets off another. */
  workflowChain?: { id: string; depth: number };
  /** For imports and bulk re-scoring, which set off no workflows. */
  skipsWorkflows?: boolean;
  /** The reader's, for text that the server words. */
  language?: Language;
  /** A caller is waiting for the answer. */
  isAwaited?: true;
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

/** For a rule that must weigh records beyond the caller's reach, such as a limit or a clash of times. */
export function inWholeCompany<T>(work: () => PromiseLike<T>): Promise<T> {
  return withContext({ reach: undefined }, work);
}

/** The context for an event or a task, which Muster carries out for the company rather than for one reader. */
export function lastingContext(): Omit<Context, 'reach' | 'language' | 'apiKey' | 'isAwaited'> {
  const { reach, language, apiKey, isAwaited, ...lasting } = currentContext();
  return lasting;
}

export function currentCompanyId(): string {
  const companyId = storage.getStore()?.companyId;
  if (!companyId) throw new Error('No company in this context: use asCompany or acrossCompanies');
  return companyId;
}

export const readersLanguage = (): Language => storage.getStore()?.language ?? 'en';
