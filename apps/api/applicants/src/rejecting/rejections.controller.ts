import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { newId } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { refusalAt } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { Rejections } from './rejections';

const { getRejectionSettings: get, saveRejectionSettings: save } = api.bulk;

@Controller()
export class RejectionsController {
  constructor(private readonly rejections: Rejections) {}

  @Handles(get)
  async get(): Promise<ReplyOf<typeof get>> {
    return { data: await this.rejections.settings() };
  }

  @Handles(save)
  async save({ body }: RequestOf<typeof save>): Promise<ReplyOf<typeof save>> {
    const reasons = body.reasons?.map(({ id = newId(), name }) => ({ id, name }));
    if (reasons && new Set(reasons.map(({ id }) => id)).size < reasons.length)
      throw refusalAt('reasons', 'Two reasons have the same id');
    await this.rejections.saveSettings({ ...body, reasons });
    return this.get();
  }
}
