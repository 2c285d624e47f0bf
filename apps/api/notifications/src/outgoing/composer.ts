import {
  calls,
  variablesIn,
  type ApplicantRow,
  type Company,
  type Language,
  type TemplateVariable,
  type TemplateWording,
} from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { Injectable } from '@nestjs/common';
import { asText } from '../mail/as-text';
import { nameOnOneLine, oneLine } from '../mail/letter';
import type { Sheet } from '../mail/sheet';
import { replyLinkOf, withoutPrivateLinks } from '../mail/signed-names';
import { blocksOf, fill, variablesOf, type Values } from '../templates/fill';
import { interviewValues } from '../templates/interview-values';
import { wordingOf } from '../templates/templates';
import type { MailDraft } from './draft';

export type Recipient = ApplicantRow & { statusLink?: string; submittedAt?: string };

export interface Composition {
  sheet: Sheet;
  /** What the conversation shows. */
  copy: { subject: string; text: string };
  /** The variables that it uses and that have no value. */
  missing: string[];
}

const OF_INTERVIEW: string[] = [
  'when',
  'date',
  'startTime',
  'endTime',
  'timeZone',
  'duration',
  'interviewType',
  'interviewers',
  'location',
  'videoLink',
  'schedulingLink',
] satisfies TemplateVariable[];

export const sheetFrom = (
  { subject, sections }: TemplateWording,
  values: Values,
  language: Language,
  { name, branding }: Company,
): Sheet => ({
  language,
  sender: name,
  branding,
  subject: oneLine(fill(subject, values)) || oneLine(name),
  blocks: blocksOf(sections, values),
  replyLink: values.replyLink,
});

/** Words that were written for the candidate reach them even if the template has no place for them. */
function wordingFor(
  { template, wordings, subject, content, values }: MailDraft,
  language: Language,
): TemplateWording {
  const wording = wordingOf(template, wordings, language);
  const isHomeless =
    (content ?? values?.content) && !variablesOf({ ...wording, subject: '' }).includes('content');
  const end = wording.sections.findLastIndex(({ type }) => type !== 'closing' && type !== 'footer') + 1;
  return {
    subject: subject ?? wording.subject,
    sections: isHomeless
      ? wording.sections.toSpliced(end, 0, { type: 'content', content: '{{content}}' })
      : wording.sections,
  };
}

/** Previews, the conversation's copy and the mail itself all come from here. */
@Injectable()
export class Composer {
  constructor(private readonly rpc: Rpc) {}

  async compose(
    draft: MailDraft,
    applicant: Recipient,
    company: Company,
    messageId: string,
  ): Promise<Composition> {
    const { language, personalInfo, position, statusLink } = applicant;
    const wording = wordingFor(draft, language);
    const used = [
      ...new Set([...variablesOf(wording), ...variablesIn(draft.content ?? '')]),
    ] as TemplateVariable[];
    const lacksInterview = used.some(
      (name) => OF_INTERVIEW.includes(name) && draft.values?.[name] === undefined,
    );
    const known: Values = {
      ...(lacksInterview && (await this.prospectsOf(applicant))),
      applicantName: nameOnOneLine(personalInfo),
      firstName: personalInfo.firstName,
      jobTitle: position.title,
      companyName: company.name,
      statusLink,
      replyLink: replyLinkOf(messageId),
      ...draft.values,
    };
    const title = draft.continues ?? (fill(wording.subject, known) || position.title);
    const content = draft.content ? fill(draft.content, { ...known, title }) : known.content;
    const values = { ...known, title, content };
    const sheet = sheetFrom(
      draft.continues ? { ...wording, subject: '{{title}}' } : wording,
      values,
      language,
      company,
    );

    const words = {
      ...sheet,
      replyLink: undefined,
      blocks: sheet.blocks.filter(({ type }) => type !== 'button'),
    };
    const text = draft.template === 'message' ? (content ?? '') : asText(words);
    return {
      sheet,
      copy: { subject: withoutPrivateLinks(sheet.subject), text: withoutPrivateLinks(text) },
      missing: used.filter((name) => !values[name]),
    };
  }

  private async prospectsOf({ _id: applicantId, language }: Recipient): Promise<Values> {
    const { next, schedulingLink } = await this.rpc.ask(calls.interviews.prospectsOf, { applicantId });
    return {
      schedulingLink,
      ...(next && interviewValues(next, language, next.candidateTimeZone ?? next.timeZone)),
    };
  }
}
