import type { Feature } from '@muster/server/service';
import { documentCollection } from './document';

export const documents: Feature = { collections: [documentCollection] };
