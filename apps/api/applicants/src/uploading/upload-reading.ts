import { Performs, type Task } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { Screening } from '../screening/screening';
import { readUnpacked, readUpload } from './queues';

@Injectable()
export class UploadReading {
  constructor(private readonly screening: Screening) {}

  @Performs(readUpload)
  readUpload(task: Task<typeof readUpload>): Promise<void> {
    return this.screening.read(task);
  }

  @Performs(readUnpacked)
  readUnpacked(task: Task<typeof readUnpacked>): Promise<void> {
    return this.screening.read(task);
  }
}
