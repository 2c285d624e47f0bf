import { api } from '@muster/contracts';
import { RESUME_CONTENT_TYPES } from '@muster/resume/format';
import { checked, found, Refusal, settings, Signer } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import { Injectable } from '@nestjs/common';
import type { Exchange } from '../api/exchange';
import { disposition } from './disposition';
import { asPng, IMAGE_CONTENT_TYPE } from './image';

@Injectable()
export class Downloads {
  constructor(
    private readonly signer: Signer,
    private readonly files: FileStore,
  ) {}

  async sendImage({ request, reply }: Exchange): Promise<void> {
    const { name } = api.gateway.image.params.parse(request.params);
    if (!/^[0-9a-f-]{36}$/.test(name)) throw new Refusal('NOT_FOUND');
    const { format } = checked(api.gateway.image.query, request.query);
    const key = `images/${name}`;
    const image = format ? await asPng(await this.files.read(key)) : (await this.files.open(key)).stream;
    // A new image gets a new name, so this one never changes.
    reply
      .type(format ? 'image/png' : IMAGE_CONTENT_TYPE)
      .headers({
        'cache-control': 'private, max-age=31536000, immutable',
        'cross-origin-resource-policy': 'cross-origin',
      })
      .send(image);
  }

  async send({ request, reply }: Exchange): Promise<void> {
    const { signature } = api.gateway.download.params.parse(request.params);
    const { key, name, contentType } = found(this.signer.verify('download', signature), 'FILE_LINK_INVALID');
    const inline = 'inline' in (request.query as object) && contentType === RESUME_CONTENT_TYPES.pdf;
    const { stream, size } = await this.files.open(key);

    // The pages' policy would stop the browser's own PDF viewer, and they may be on another origin than the API.
    reply.raw.removeHeader('x-frame-options');
    reply
      .type(contentType)
      .headers({
        'content-disposition': disposition(inline ? 'inline' : 'attachment', name),
        'content-security-policy': `frame-ancestors 'self' ${new URL(settings().PUBLIC_URL).origin}`,
        ...(size !== undefined && { 'content-length': size }),
      })
      .send(stream);
  }
}
