import { FileStore } from '@muster/server/storage';
import { Performs, type Task } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { Screening } from '../screening/screening';
import { discardUpload, readUnpacked, readUpload } from './queues';

@Injectable()
export class UploadReading {
  constructor(
    private readonly screening: Screening,
    private readonly files: FileStore,
  ) {}

  @Performs(readUpload)
  readUpload(task: Task<typeof readUpload>): Promise<void> {
    return this.screening.read(task);
  }

  @Performs(readUnpacked)
  readUnpacked(task: Task<typeof readUnpacked>): Promise<void> {
    return this.screening.read(task);
  }

  @Performs(discardUpload)
  discard({ payload }: Task<typeof discardUpload>): Promise<void> {
    return this.files.remove(payload.fileKey);
  }
}
