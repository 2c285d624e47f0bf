import type { RouteObject } from 'react-router-dom';

/** What a remote's `src/remote.tsx` exports as `remote`. */
export interface Remote {
  /** Its routes, under the first segment of their path: `jobs: [{ path: ':id', … }]` is `/jobs/:id`. */
  sections: Record<string, RouteObject[]>;
}
