import type { Language } from '../plain';

/** How the gateway has the careers app, which is built and released apart from it, render a page. */
export interface CareersRenderer {
  /** The routes that it renders, with parameters written `:name`. */
  routes: readonly string[];
  render(request: CareersRequest): Promise<CareersPage>;
}

export interface CareersRequest {
  /** The one of `routes` that matched. */
  route: string;
  params: Record<string, string>;
  query: URLSearchParams;
  /** The first of ours that the browser asks for. */
  language?: Language;
  referrer?: string;
  /** False for a prefetch or a HEAD request, which nobody looks at. */
  isSeen: boolean;
  /** The pages' own address, and where the browser finds the API. Neither has a trailing slash. */
  publicUrl: string;
  apiUrl: string;
  /** Calls the API as the visitor, with their IP address and User-Agent but no token. The path is under `/api`. */
  get(path: string): Promise<{ status: number; body: unknown }>;
  post(path: string, body: object): Promise<{ status: number; body: unknown }>;
}

export interface CareersPage {
  status: number;
  body: string;
  /** HTML, unless given. */
  contentType?: string;
  /** In lower case. They replace the gateway's own, which forbid storing the page. */
  headers?: Record<string, string>;
}
