import type { Feature } from '@muster/server/service';

export const review: Feature = {};
