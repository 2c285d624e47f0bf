import { api, calls, type Member, type ReplyOf } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { apiUrl, asCompany, found, Signer } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import { utcDayAt } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { admit } from '../access/admit';
import { Callers } from '../access/callers';
import type { Exchange } from '../api/exchange';
import { disposition } from '../files/disposition';
import { ArchiveWriter, contentsOf } from './archive-writer';
import { ZipWriter } from './zip-writer';

const { archiveAddress, archive } = api.exporting;

const ADDRESS_LIFETIME_MS = 60_000;

@Injectable()
export class CompanyArchives {
  constructor(
    private readonly signer: Signer,
    private readonly callers: Callers,
    private readonly rpc: Rpc,
    private readonly store: FileStore,
  ) {}

  async address({ caller }: Exchange): Promise<ReplyOf<typeof archiveAddress>> {
    // A page can show a refusal here, but not once the browser has taken over the download.
    await contentsOf(this.rpc);
    const sid = found(caller, 'UNAUTHENTICATED').sessionId;
    const signature = this.signer.sign('archive', { sid }, Date.now() + ADDRESS_LIFETIME_MS);
    return { data: { url: apiUrl() + archive.path.replace(':signature', signature) } };
  }

  async send({ request, reply }: Exchange): Promise<void> {
    const { signature } = archive.params.parse(request.params);
    const { sid } = found(this.signer.verify('archive', signature), 'FILE_LINK_INVALID');
    const { userId, companyId } = await this.adminOf(sid);
    const confirmAccess = (): Promise<Member> => this.adminOf(sid, companyId);

    await asCompany(companyId, async () => {
      const { name } = await this.rpc.ask(calls.auth.currentCompany, {});
      const contents = await contentsOf(this.rpc);
      await this.rpc.ask(calls.auth.recordAct, { action: 'export.company', userId, address: request.ip });
      const stream = ZipWriter.stream((zip) =>
        new ArchiveWriter(zip, { id: companyId, name }, this.rpc, this.store, confirmAccess).write(contents),
      );
      const fileName = `${name.replace(/[\\/]/g, ' ')} ${utcDayAt(Date.now())}.zip`;
      reply
        .type(archive.produces)
        .header('content-disposition', disposition('attachment', fileName))
        .send(stream);
    });
  }

  private async adminOf(sessionId: string, companyId?: string): Promise<Member> {
    const caller = (await this.callers.ofSession(sessionId)) ?? undefined;
    admit(archiveAddress.access, caller, companyId ? { companyId } : {});
    return caller as Member;
  }
}
