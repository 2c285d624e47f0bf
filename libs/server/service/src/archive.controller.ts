import {
  archiveContentsOf,
  archiveRecordsOf,
  type InputOf,
  type ReplyOf,
  type ServiceName,
} from '@muster/contracts';
import { Archive } from '@muster/server/database';
import { Answers } from '@muster/server/rpc';
import { Controller, type Type } from '@nestjs/common';

export function archiveControllerOf(service: ServiceName): Type {
  const [contents, records] = [archiveContentsOf(service), archiveRecordsOf(service)];

  @Controller()
  class ArchiveController {
    constructor(private readonly archive: Archive) {}

    @Answers(contents)
    contents(): Promise<ReplyOf<typeof contents>> {
      return this.archive.contents();
    }

    @Answers(records)
    records(place: InputOf<typeof records>): Promise<ReplyOf<typeof records>> {
      return this.archive.records(place);
    }
  }
  return ArchiveController;
}
