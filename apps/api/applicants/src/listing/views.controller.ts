import { api, LIMITS, type ReplyOf, type RequestOf, type SavedView } from '@muster/contracts';
import { companyCollection, type CompanyRecord } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { currentContext, found, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

const { listViews, saveView, removeView } = api.views;

export interface ViewRecord extends CompanyRecord, Pick<SavedView, 'name' | 'query' | 'shared'> {
  userId: string;
}

export const viewCollection = companyCollection<ViewRecord>('saved_views', {
  fields: { userId: String, name: String, query: String, shared: Boolean },
  indexes: [[{ companyId: 1, userId: 1, name: 1 }, { unique: true }]],
});

/** A shared view of a job that the reader is not on would tell them of it. */
function isWithinReach({ query }: ViewRecord): boolean {
  const jobId = new URLSearchParams(query).get('jobId');
  return !jobId || (currentContext().reach?.jobIds.includes(jobId) ?? true);
}

@Controller()
export class ViewsController {
  constructor(@InjectModel(viewCollection.name) private readonly views: Model<ViewRecord>) {}

  @Handles(listViews)
  async list({ caller: { userId } }: RequestOf<typeof listViews>): Promise<ReplyOf<typeof listViews>> {
    const views = await this.views
      .find({ $or: [{ userId }, { shared: true }] })
      .sort({ _id: 1 })
      .lean();
    return {
      data: views
        .filter((view) => view.userId === userId || isWithinReach(view))
        .map((view) => ({ ...view, isMine: view.userId === userId })),
    };
  }

  @Handles(saveView)
  async save({ body, caller: { userId } }: RequestOf<typeof saveView>): Promise<ReplyOf<typeof saveView>> {
    const { name } = body;
    if ((await this.views.countDocuments({ userId, name: { $ne: name } })) >= LIMITS.savedViews)
      throw new Refusal('TOO_MANY_VIEWS');
    const view = await this.views
      .findOneAndUpdate({ userId, name }, body, { upsert: true, returnDocument: 'after' })
      .lean();
    return { data: { ...view, isMine: true } };
  }

  @Handles(removeView)
  async remove({ params, caller }: RequestOf<typeof removeView>): Promise<ReplyOf<typeof removeView>> {
    const allowed = [{ userId: caller.userId }, ...(caller.role === 'admin' ? [{ shared: true }] : [])];
    found(await this.views.findOneAndDelete({ _id: params.viewId, $or: allowed }), 'VIEW_NOT_FOUND');
    return { message: 'The view was deleted' };
  }
}
