import type { Feature } from '@muster/server/service';
import { BoardController } from './board.controller';
import { previewCollection, PreviewController } from './preview.controller';

export const careers: Feature = {
  collections: [previewCollection],
  controllers: [BoardController, PreviewController],
};
