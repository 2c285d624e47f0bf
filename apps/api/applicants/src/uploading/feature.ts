import type { Feature } from '@muster/server/service';
import { UploadingController } from './uploading.controller';
import { uploadCollection, Uploads } from './uploads';

export const uploading: Feature = {
  collections: [uploadCollection],
  controllers: [UploadingController],
  providers: [Uploads],
};
