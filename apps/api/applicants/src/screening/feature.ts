import type { Feature } from '@muster/server/service';
import { ScreenerPool } from './screener-pool';
import { Screening } from './screening';

export const screening: Feature = { providers: [Screening, ScreenerPool] };
