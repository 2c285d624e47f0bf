import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Handles } from '@muster/server/rpc';
import { checked, parseJsonBody, Refusal } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import { Controller } from '@nestjs/common';
import { validateFeed } from './validators/feed';
import { validateQuestions as validateDocument } from './validators/questions';

const { validateXml, validateQuestions } = api.indeedTests;

function asUtf8(bytes: Buffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal('MALFORMED_REQUEST', { message: 'The feed is not UTF-8 text, which Indeed requires' });
  }
}

@Controller()
export class ValidatingController {
  constructor(private readonly files: FileStore) {}

  @Handles(validateXml)
  async xml({ raw: { file } }: RequestOf<typeof validateXml>): Promise<ReplyOf<typeof validateXml>> {
    const bytes = await this.files.read(file.key);
    const isBare = file.contentType === 'application/xml';
    const xml = isBare ? asUtf8(bytes) : checked(validateXml.body, parseJsonBody(bytes)).xmlContent;
    return { validation: await validateFeed(xml) };
  }

  @Handles(validateQuestions)
  async questions({ raw }: RequestOf<typeof validateQuestions>): Promise<ReplyOf<typeof validateQuestions>> {
    const { questionsJson } = checked(
      validateQuestions.body,
      parseJsonBody(await this.files.read(raw.file.key)),
    );
    const json = typeof questionsJson === 'string' ? questionsJson : JSON.stringify(questionsJson, null, 2);
    return { validation: validateDocument(json) };
  }
}
