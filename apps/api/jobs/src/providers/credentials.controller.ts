import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Handles } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { Credentials } from './credentials';

const { getCredentials, saveCredentials, removeCredentials } = api.jobBoards;

@Controller()
export class CredentialsController {
  constructor(private readonly credentials: Credentials) {}

  @Handles(getCredentials)
  async get({ params }: RequestOf<typeof getCredentials>): Promise<ReplyOf<typeof getCredentials>> {
    const { origin, id } = await this.credentials.describe(params.kind);
    return { data: { origin, id: origin === 'company' ? id : undefined } };
  }

  @Handles(saveCredentials)
  async save(request: RequestOf<typeof saveCredentials>): Promise<ReplyOf<typeof saveCredentials>> {
    await this.credentials.save(request.params.kind, request.body);
    return { data: { origin: 'company', id: request.body.id } };
  }

  @Handles(removeCredentials)
  async remove(request: RequestOf<typeof removeCredentials>): Promise<ReplyOf<typeof removeCredentials>> {
    await this.credentials.save(request.params.kind, undefined);
    return this.get(request);
  }
}
