import type { Feature } from '@muster/server/service';

export const notes: Feature = {};
