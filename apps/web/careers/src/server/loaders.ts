import type { CareersRequest } from '@muster/contracts';
import type { Answer } from '@muster/contracts/client';
import type { Content } from '../page';
import type { Problem } from '../shared/problem-page';

type Loader = (request: CareersRequest) => Promise<Content>;

const problem = (name: Problem): Content => ({ kind: 'problem', problem: name });

/** 400 is the answer to an id that is too long to be one. */
const namesNothing = (status: number): boolean => status === 404 || status === 400;

function fetchRecord({ get }: CareersRequest, path: string, id: string): ReturnType<CareersRequest['get']> {
  // Escaping leaves dots alone, and these two would name another path.
  if (id === '' || id === '.' || id === '..') return Promise.resolve({ status: 404, body: null });
  return get(`${path}/${encodeURIComponent(id)}`).catch(() => ({ status: 503, body: null }));
}

async function loadJob(request: CareersRequest): Promise<Content> {
  const { status, body } = await fetchRecord(request, '/jobs', request.params.jobId ?? '');
  if (status === 200) return { kind: 'apply', job: (body as Answer<'GET /jobs/:id'>).data };
  if (status === 410) return problem('jobClosed');
  // A word such as "company" may name one of the recruiters' calls.
  return problem(namesNothing(status) || status === 401 ? 'jobNotFound' : 'jobUnavailable');
}

async function loadOffer(request: CareersRequest): Promise<Content> {
  const { token = '' } = request.params;
  const { status, body } = await fetchRecord(request, '/interviews/slots', token);
  if (status !== 200) return problem(namesNothing(status) ? 'linkInvalid' : 'offerUnavailable');
  const offer = (body as Answer<'GET /interviews/slots/:token'>).data;
  return offer.status === 'withdrawn' ? problem('linkInvalid') : { kind: 'schedule', token, offer };
}

export const LOADERS: Record<string, Loader> = {
  '/apply/:jobId': loadJob,
  '/interview/schedule/:token': loadOffer,
};
