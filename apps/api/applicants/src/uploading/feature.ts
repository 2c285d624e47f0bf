import type { Feature } from '@muster/server/service';
import { archiveCollection } from './archive';
import { ArchivesController } from './archives.controller';
import { Unpacking } from './unpacking';
import { UploadReading } from './upload-reading';
import { UploadingController } from './uploading.controller';
import { uploadCollection, Uploads } from './uploads';

export const uploading: Feature = {
  collections: [uploadCollection, archiveCollection],
  controllers: [UploadingController, ArchivesController],
  providers: [Uploads, UploadReading, Unpacking],
};
