import { DEFAULT_SOURCE } from '@muster/contracts/plain';

/** How a visitor came, under the names by which links carry it from page to page. There is no cookie to hold it. */
export interface Trail {
  source?: string;
  utm_medium?: string;
  utm_campaign?: string;
  referrer?: string;
}

export const sourceIn = ({ source }: Trail): string => source ?? DEFAULT_SOURCE;

/** The path of one of our own addresses, which works under whichever host name the visitor used. */
export function linkTo(address: string, query: Trail | Record<string, string | undefined> = {}): string {
  const search = new URLSearchParams(
    Object.entries(query).filter(([, value]) => value) as string[][],
  ).toString();
  return address.replace(/^https?:\/\/[^/]+/, '') + (search && `?${search}`);
}
