import type { CareersRequest } from '@muster/contracts';
import type { Answer } from '@muster/contracts/client';
import { linkTo } from '../shared/trail';

type Readable =
  | '/careers/:slug'
  | '/careers/:slug/jobs'
  | '/jobs/:id'
  | '/jobs/:id/employer'
  | '/jobs/:id/self-identification'
  | '/job-previews/:token'
  | '/applications/:token'
  | '/interviews/slots/:token'
  | '/jobs/:id/retention'
  | '/privacy-requests/:token'
  | '/replies/:token'
  | '/sitemap';

export interface Reading<Path extends Readable> {
  status: number;
  answer?: Answer<`GET ${Path}`>;
}

/** 400 answers an id that is too long to be one, and 401 a word that names one of the recruiters' calls. */
export const namesNothing = (status: number): boolean => [400, 401, 404].includes(status);

/** `id` fills the path's one parameter. */
export async function read<Path extends Readable>(
  { get }: CareersRequest,
  path: Path,
  { id, query }: { id?: string; query?: Record<string, string | undefined> },
): Promise<Reading<Path>> {
  // Escaping leaves dots alone, and these would name another path.
  if (id === '' || id === '.' || id === '..') return { status: 404 };
  const filled = path.replace(/:\w+/, () => encodeURIComponent(id ?? ''));
  const { status, body } = await get(linkTo(filled, query)).catch(() => ({ status: 503, body: null }));
  return status === 200 ? { status, answer: body as Answer<`GET ${Path}`> } : { status };
}
