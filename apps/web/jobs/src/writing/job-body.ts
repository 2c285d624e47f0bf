import type { Routes } from '@muster/contracts';

/** The form's values as `POST /jobs` takes them, filled in or not. */
export type JobBody = Partial<Routes['POST /jobs']['input']['body']>;
