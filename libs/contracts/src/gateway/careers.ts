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
  /** Where the browser finds the API, without a trailing slash. */
  apiUrl: string;
  /** Calls the API as an anonymous visitor. The path is under `/api`. */
  get(path: string): Promise<{ status: number; body: unknown }>;
}

export interface CareersPage {
  status: number;
  html: string;
}
