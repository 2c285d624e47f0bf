import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Handles } from '@muster/server/rpc';
import { found } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { Jobs } from '../../jobs/jobs';
import { companyNamedBy } from '../../providers/addresses';
import { indeedDocumentOf, jobTargetQuestionsOf } from './documents';

const { indeedQuestions, jobTargetQuestions } = api.deliveries;

@Controller()
export class QuestionsController {
  constructor(private readonly jobs: Jobs) {}

  @Handles(indeedQuestions)
  async forIndeed({ params }: RequestOf<typeof indeedQuestions>): Promise<ReplyOf<typeof indeedQuestions>> {
    return indeedDocumentOf(await this.jobs.published(params.jobId));
  }

  @Handles(jobTargetQuestions)
  async forJobTarget({
    params,
  }: RequestOf<typeof jobTargetQuestions>): Promise<ReplyOf<typeof jobTargetQuestions>> {
    found(companyNamedBy(`jobtarget:${params.jobId}`, params.token), 'DELIVERY_ADDRESS_NOT_FOUND');
    return { questions: jobTargetQuestionsOf(await this.jobs.published(params.jobId)) };
  }
}
