import type { CareersRequest } from '@muster/contracts';
import { DEFAULT_SOURCE, sourceOf } from '@muster/contracts/plain';
import { sourceIn, type Trail } from '../shared/trail';

/** Every link on a board carries these, so they are kept short. */
const MAX_LENGTH = 200;

const hostOf = (address = ''): string => (URL.canParse(address) ? new URL(address).hostname : '');

const cut = (text?: string | null): string | undefined =>
  [...(text ?? '')].slice(0, MAX_LENGTH).join('') || undefined;

export function trailOf(request: CareersRequest, { companyWebsite }: { companyWebsite?: string }): Trail {
  const { query, publicUrl } = request;
  const ownHost = hostOf(publicUrl);
  const referrer =
    query.get('referrer') ?? (hostOf(request.referrer) === ownHost ? undefined : request.referrer);
  const ownHosts = [ownHost, hostOf(companyWebsite)].filter(Boolean);
  const source = sourceOf({ query: Object.fromEntries(query), referrer, ownHosts });
  return {
    // Left out where the next page would come to the same answer without it.
    source: source === DEFAULT_SOURCE && !referrer ? undefined : source,
    utm_medium: cut(query.get('utm_medium')),
    utm_campaign: cut(query.get('utm_campaign')),
    referrer: cut(referrer),
  };
}

/** The page neither waits for it nor fails with it. */
export function countView(request: CareersRequest, jobId: string, trail: Trail): void {
  if (!request.isSeen) return;
  request.post(`/jobs/${jobId}/visits`, { kind: 'view', source: sourceIn(trail) }).catch(() => undefined);
}
