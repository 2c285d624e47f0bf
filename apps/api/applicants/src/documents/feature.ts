import type { Feature } from '@muster/server/service';
import { documentCollection } from './document';
import { DocumentsController } from './documents.controller';

export const documents: Feature = { collections: [documentCollection], controllers: [DocumentsController] };
