import { calls } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { Refusal, withContext } from '@muster/server/runtime';
import { FileStore, type NewFile } from '@muster/server/storage';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Filing, type Arrival } from './filing';
import { personNamed, resumesAmong } from './resumes';

/** Mail to a job's own address. */
@Injectable()
export class JobMail {
  constructor(
    private readonly filing: Filing,
    private readonly files: FileStore,
    private readonly rpc: Rpc,
  ) {}

  async receive(mail: Arrival, jobId: string): Promise<void> {
    const resumes = resumesAmong(mail.files);
    const [likeliest] = resumes;
    if (!likeliest) return this.filing.inTray(mail, 'no-resume');

    const email = mail.content.address;
    // A colleague or a job board passes on other people's resumes, and is owed no receipt.
    const isForwarded =
      mail.kind !== 'personal' ||
      !z.email().safeParse(email).success ||
      (await this.rpc.ask(calls.auth.isMemberAddress, { email }));
    const taken = resumes.filter((one) => one === likeliest || (isForwarded && !one.isOtherPaper));
    let applicantId: string | null = null;
    try {
      for (const { resume } of taken) applicantId = await this.apply(mail, jobId, resume, isForwarded);
    } catch (error) {
      if (error instanceof Refusal && error.status < 500) return this.filing.inTray(mail, 'job-closed');
      throw error;
    }

    const rest = { ...mail, files: mail.files.filter((file) => !taken.some(({ from }) => from === file)) };
    const isAllTaken = rest.files.length === 0;
    if (isAllTaken && !mail.content.omittedFiles) return this.filing.asDone(mail);
    const applicant = applicantId && (await this.rpc.ask(calls.applicants.findApplicant, { applicantId }));
    await (applicant ? this.filing.inConversation(rest, applicant) : this.filing.inTray(rest, 'unmatched'));
  }

  private async apply(
    mail: Arrival,
    jobId: string,
    resume: NewFile,
    isForwarded: boolean,
  ): Promise<string | null> {
    const file = await this.files.put(resume);
    const sender = personNamed(mail.senderName, mail.content.address);
    const { text } = mail.content;
    try {
      const { applicantId } = await withContext({ origin: isForwarded ? 'system' : 'form' }, () =>
        this.rpc.ask(calls.applicants.receiveByMail, { jobId, sender, isForwarded, text, file }),
      );
      return applicantId;
    } catch (error) {
      // After a timeout the file may be in use.
      if (error instanceof Refusal && error.status < 500) await this.files.discard(file.key);
      throw error;
    }
  }
}
