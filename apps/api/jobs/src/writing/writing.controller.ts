import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { criteriaIn } from '@muster/matching';
import { configuredModel } from '@muster/server/ai';
import { Handles } from '@muster/server/rpc';
import { log } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { draftFromModel } from './from-model';
import { draftFromTemplate } from './from-template';

const { generateContent, suggestCriteria } = api.writing;

@Controller()
export class WritingController {
  private readonly model = configuredModel();

  @Handles(generateContent)
  async draft({ body }: RequestOf<typeof generateContent>): Promise<ReplyOf<typeof generateContent>> {
    if (!this.model)
      return { data: { ...draftFromTemplate(body), source: 'template', reason: 'not-configured' } };

    const result = await draftFromModel(this.model, body);
    if (result.ok) {
      log.info({ usage: result.usage }, 'The model wrote a draft');
      return { data: { ...result.value, source: 'model', model: this.model.name } };
    }
    const { cause, status, usage } = result;
    log.warn({ cause, status, usage }, `The model wrote no draft (${cause}), so a template was used`);
    return { data: { ...draftFromTemplate(body), source: 'template', reason: cause } };
  }

  @Handles(suggestCriteria)
  async suggest({ body }: RequestOf<typeof suggestCriteria>): Promise<ReplyOf<typeof suggestCriteria>> {
    return { data: criteriaIn(body) };
  }
}
