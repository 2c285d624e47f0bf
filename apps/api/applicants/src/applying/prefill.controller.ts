import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Handles } from '@muster/server/rpc';
import { Refusal } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import { Controller } from '@nestjs/common';
import { JobCopies } from '../jobs/job-copies';
import { ScreenerPool } from '../screening/screener-pool';

const { readContact } = api.applicants;

/** Anyone may ask, so these keep a convenience from starving the scoring of real applications. */
const AT_ONCE = 2;
const PATIENCE_SECONDS = 10;

@Controller()
export class PrefillController {
  private reading = 0;

  constructor(
    private readonly jobs: JobCopies,
    private readonly screeners: ScreenerPool,
    private readonly files: FileStore,
  ) {}

  @Handles(readContact)
  async read({ body, file }: RequestOf<typeof readContact>): Promise<ReplyOf<typeof readContact>> {
    await this.jobs.open(body.jobId);
    if (this.reading >= AT_ONCE)
      throw new Refusal('RATE_LIMITED', {
        message: 'Too many resumes are being read. Please type your details',
      });
    this.reading += 1;
    try {
      const resume = await this.screeners.read(await this.files.read(file.key), {
        ocr: false,
        seconds: PATIENCE_SECONDS,
      });
      return { data: 'error' in resume ? {} : resume.personalInfo };
    } finally {
      this.reading -= 1;
    }
  }
}
