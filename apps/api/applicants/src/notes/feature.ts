import type { Feature } from '@muster/server/service';
import { Audience } from './audience';
import { noteCollection } from './note';
import { NotesController } from './notes.controller';

export const notes: Feature = {
  collections: [noteCollection],
  controllers: [NotesController],
  providers: [Audience],
};
