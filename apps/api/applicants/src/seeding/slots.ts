import type { Stored } from '@muster/server/database';
import type { ApplicantRecord } from '../applicant/applicant';
import { Segment, SEGMENT_SLOTS, segmentOf } from '../search/segment';
import { bandCollection, bandWrites, sieveCollection } from '../search/sieve';

/** Fills a new company's sieve as its applicants are made, which spares the service rewriting each of them. */
export class Slots {
  private segment = new Segment(0);
  private nextSlot = 0;

  constructor(
    private readonly companyId: string,
    private readonly stored: Stored,
  ) {}

  async give(records: ApplicantRecord[]): Promise<void> {
    for (const record of records) {
      if (segmentOf(this.nextSlot) !== this.segment.index) {
        await this.store();
        this.segment = new Segment(segmentOf(this.nextSlot));
      }
      record.searchSlot = this.nextSlot++;
      this.segment.add(record.searchSlot, record);
    }
  }

  async store(): Promise<void> {
    const { companyId, nextSlot, segment } = this;
    await this.stored(bandCollection).bulkWrite(bandWrites(companyId, segment.bands));
    const sizes = Array.from({ length: segment.index + 1 }, (_, index) =>
      Math.min(SEGMENT_SLOTS, nextSlot - index * SEGMENT_SLOTS),
    );
    await this.stored(sieveCollection).updateOne(
      { _id: companyId },
      { $set: { companyId, nextSlot, sizes } },
      { upsert: true },
    );
  }
}
