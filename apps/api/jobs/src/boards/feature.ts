import type { Feature } from '@muster/server/service';
import { Boards, boardSettingsCollection } from './boards';
import { BoardsController } from './boards.controller';

export const boards: Feature = {
  collections: [boardSettingsCollection],
  controllers: [BoardsController],
  providers: [Boards],
};
