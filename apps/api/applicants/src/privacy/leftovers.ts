import type { ErasureOrder } from '@muster/contracts';
import { Erases } from '@muster/server/database';
import { FileStore } from '@muster/server/storage';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { bulkCollection, type BulkRecord } from '../bulk/bulk-action';
import { viewCollection, type ViewRecord } from '../listing/views.controller';
import { activityCollection, type ActivityRecord } from '../timeline/activity';
import { archiveCollection, type ArchiveRecord } from '../uploading/archive';
import { uploadCollection, type UploadRecord } from '../uploading/uploads';

/** Takes erased people out of records that are about many, or about someone else. */
@Injectable()
export class Leftovers {
  constructor(
    @InjectModel(bulkCollection.name) private readonly bulks: Model<BulkRecord>,
    @InjectModel(archiveCollection.name) private readonly archives: Model<ArchiveRecord>,
    @InjectModel(uploadCollection.name) private readonly uploads: Model<UploadRecord>,
    @InjectModel(activityCollection.name) private readonly activity: Model<ActivityRecord>,
    @InjectModel(viewCollection.name) private readonly views: Model<ViewRecord>,
    private readonly files: FileStore,
  ) {}

  /** An export that holds them goes whole. */
  @Erases()
  async inBulkActions({ applicantIds }: ErasureOrder): Promise<void> {
    const theirs = { $in: applicantIds };
    for (const { _id, file } of await this.bulks
      .find({ applicantIds: theirs, 'order.kind': 'export' })
      .select('file')
      .lean()) {
      if (file) await this.files.remove(file.key);
      await this.bulks.deleteOne({ _id });
    }
    await this.bulks.updateMany(
      { 'failures.applicantId': theirs },
      { $set: { 'failures.$[failure].name': '' } },
      { arrayFilters: [{ 'failure.applicantId': theirs }] },
    );
  }

  /** A ZIP's list of results has their file's name. */
  @Erases()
  async inArchives({ applicantIds }: ErasureOrder): Promise<void> {
    const theirs = { $in: await this.uploads.distinct('_id', { applicantId: { $in: applicantIds } }) };
    await this.archives.updateMany(
      { 'entries.uploadId': theirs },
      { $set: { 'entries.$[entry].name': '' } },
      { arrayFilters: [{ 'entry.uploadId': theirs }] },
    );
  }

  /** Someone from whom they were parted again has their name on the timeline. */
  @Erases()
  async onOtherTimelines({ people }: ErasureOrder): Promise<void> {
    const subject = { $in: people.map(({ name }) => name).filter(Boolean) };
    const others = await this.activity.distinct('applicantId', { kind: 'unmerged', subject });
    await this.activity.updateMany(
      { applicantId: { $in: others }, kind: { $in: ['merged', 'unmerged'] }, subject },
      { subject: '' },
    );
  }

  @Erases()
  async inSavedSearches({ people }: ErasureOrder): Promise<void> {
    const signs = people
      .flatMap(({ name, email }) => [email, name.includes(' ') ? name : ''])
      .filter(Boolean)
      .map((sign) => sign.toLowerCase());
    if (signs.length === 0) return;
    for (const { _id, query } of await this.views.find().lean()) {
      const search = new URLSearchParams(query).get('search')?.replaceAll('"', '').trim().toLowerCase() ?? '';
      if (signs.includes(search)) await this.views.deleteOne({ _id });
    }
  }
}
