import type { Feature } from '@muster/server/service';
import { templateCollection, Templates } from './templates';
import { TemplatesController } from './templates.controller';

export const templates: Feature = {
  collections: [templateCollection],
  controllers: [TemplatesController],
  providers: [Templates],
};
