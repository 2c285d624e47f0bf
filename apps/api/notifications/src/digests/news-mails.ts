import { Performs, type Task } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { Mailer } from '../mail/mailer';
import { Batches, mailBatch } from './batches';
import { newsLetter } from './news-letter';

@Injectable()
export class NewsMails {
  constructor(
    private readonly batches: Batches,
    private readonly mailer: Mailer,
  ) {}

  @Performs(mailBatch)
  async send({ id, payload }: Task<typeof mailBatch>): Promise<void> {
    const batch = await this.batches.open(payload);
    if (batch) await this.mailer.send(id, newsLetter(batch, payload.channel === 'digest'));
  }
}
