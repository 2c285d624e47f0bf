import { calls, RENEWAL_DAYS, type InputOf, type PrivacyMail, type ReplyOf } from '@muster/contracts';
import { Answers, Rpc } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { candidateCollection, type CandidateRecord } from '../applying/candidate';
import { linkTo, statusLinkOf } from '../candidate-page/link';
import { mailCollection, type MailRecord } from './mails';
import { addDays } from './months';

const { findPrivacyMail, privacyMailSent } = calls.applicants;

function linkOf({ kind, requestId, applicantId }: MailRecord): PrivacyMail['link'] {
  if (kind === 'renewal') return applicantId && statusLinkOf(applicantId);
  return requestId && linkTo('privacy-request', requestId);
}

/** Links are made at the moment of sending, so that nothing stored holds one. */
@Controller()
export class MailsController {
  constructor(
    @InjectModel(mailCollection.name) private readonly mails: Model<MailRecord>,
    @InjectModel(candidateCollection.name) private readonly candidates: Model<CandidateRecord>,
    private readonly rpc: Rpc,
  ) {}

  @Answers(findPrivacyMail)
  async find({ mailId }: InputOf<typeof findPrivacyMail>): Promise<ReplyOf<typeof findPrivacyMail>> {
    const mail = await this.mails.findById(mailId).lean();
    if (!mail) return null;
    const { name: companyName, branding } = await this.rpc.ask(calls.auth.currentCompany, {});
    const date = mail.kind === 'renewal' ? addDays(new Date(), RENEWAL_DAYS) : mail.date;
    return { ...mail, companyName, branding, link: linkOf(mail), date: date?.toISOString() };
  }

  /** The time to answer runs from now, however long the mail has waited. */
  @Answers(privacyMailSent)
  async forget({ mailId }: InputOf<typeof privacyMailSent>): Promise<ReplyOf<typeof privacyMailSent>> {
    const personId = (await this.mails.findById(mailId).lean())?.personId;
    if (personId) await this.candidates.updateOne({ _id: personId }, { renewalAskedAt: new Date() });
    await this.mails.deleteOne({ _id: mailId });
    return {};
  }
}
