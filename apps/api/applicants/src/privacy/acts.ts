import { calls, type AuditAction, type Caller, type Device, type Signature } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { Injectable } from '@nestjs/common';
import { Applicants } from '../applicant/applicants';

@Injectable()
export class Acts {
  constructor(
    private readonly applicants: Applicants,
    private readonly rpc: Rpc,
  ) {}

  /** Enters an act in the audit log before it holds, and gives its author. The subject never names a candidate. */
  async record(
    action: Extract<AuditAction, `privacy.${string}`>,
    { caller, device }: { caller: Caller; device: Device },
    subject?: string,
  ): Promise<Signature> {
    const by = await this.applicants.signatureOf(caller);
    await this.rpc.ask(calls.auth.recordAct, {
      action,
      userId: caller.userId,
      address: device.address,
      subject,
    });
    return by;
  }
}
