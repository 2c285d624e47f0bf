import { events, LIMITS, type Signature } from '@muster/contracts';
import { Outbox } from '@muster/server/events';
import { refusalAt } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { Labels } from '../listing/labels';
import { Activity } from '../timeline/activity';
import { Triggers } from '../workflows/triggers';
import type { ApplicantDocument } from './applicant';

export interface TagChange {
  /** In place of all that there are. */
  tags?: string[];
  add?: string[];
  remove?: string[];
}

const without = (tags: string[], others: string[]): string[] =>
  tags.filter((tag) => !others.some((other) => other.toLowerCase() === tag.toLowerCase()));

@Injectable()
export class Tags {
  constructor(
    private readonly labels: Labels,
    private readonly activity: Activity,
    private readonly triggers: Triggers,
    private readonly outbox: Outbox,
  ) {}

  /** Saves, and returns what it changed. Call it in a transaction. */
  async change(
    applicant: ApplicantDocument,
    change: TagChange,
    by: Signature | null,
  ): Promise<Required<Omit<TagChange, 'tags'>>> {
    const before = [...applicant.tags];
    const kept = without(change.tags ?? before, change.remove ?? []);
    const tags = [...kept, ...without(change.add ?? [], kept)];
    if (tags.length > LIMITS.tags)
      throw refusalAt('tags', `An applicant may have at most ${LIMITS.tags} tags`);
    const [add, remove] = [without(tags, before), without(before, tags)];
    if (tags.join('\n') === before.join('\n')) return { add, remove };

    const {
      _id: applicantId,
      jobId,
      version,
    } = await applicant.set({ tags, version: applicant.version + 1 }).save();
    for (const tag of add) {
      await this.labels.add('tag', tag, jobId);
      await this.activity.record(applicant, 'tagged', by, tag);
    }
    for (const tag of remove) {
      await this.labels.dropIfUnused('tag', tag, jobId);
      await this.activity.record(applicant, 'untagged', by, tag);
    }
    await this.outbox.add(events.applicantTagged, { applicantId, jobId }, version);
    await this.triggers.tagged(applicant, add);
    return { add, remove };
  }
}
