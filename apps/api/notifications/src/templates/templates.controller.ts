import {
  api,
  calls,
  isBuiltInTemplate,
  LINK_VARIABLES,
  REQUIRED_VARIABLE,
  type Language,
  type ReplyOf,
  type RequestOf,
} from '@muster/contracts';
import { newId } from '@muster/server/database';
import { Answers, Handles, Rpc } from '@muster/server/rpc';
import { found, readersLanguage, Refusal, refusalAt, settings } from '@muster/server/runtime';
import { HOUR_MS } from '@muster/time';
import { Controller } from '@nestjs/common';
import { asHtml } from '../mail/as-html';
import { asText } from '../mail/as-text';
import { nameOnOneLine, type Person } from '../mail/letter';
import { Mailer, messageIdOf } from '../mail/mailer';
import type { Sheet } from '../mail/sheet';
import { smtpFailureOf } from '../mail/smtp-failure';
import { formatSpan, wordingIn } from '../mail/wording';
import { sheetFrom } from '../outgoing/composer';
import { Gate } from '../outgoing/gate';
import { variablesOf } from './fill';
import { interviewValues } from './interview-values';
import { Templates } from './templates';

const { list, save, remove, preview, sendTest } = api.templates;

const orReaders = (language?: Language): Language => language ?? readersLanguage();

@Controller()
export class TemplatesController {
  constructor(
    private readonly templates: Templates,
    private readonly gate: Gate,
    private readonly mailer: Mailer,
    private readonly rpc: Rpc,
  ) {}

  @Handles(list)
  list({ query }: RequestOf<typeof list>): Promise<ReplyOf<typeof list>> {
    return this.templates.all(orReaders(query.language));
  }

  @Answers(calls.notifications.templateKeys)
  async keys(): Promise<string[]> {
    return Object.keys(await this.templates.all('en'));
  }

  @Handles(save)
  async save({ body: { key, language, ...wording } }: RequestOf<typeof save>): Promise<ReplyOf<typeof save>> {
    const needed = isBuiltInTemplate(key) && REQUIRED_VARIABLE[key];
    if (needed && !variablesOf({ ...wording, subject: '' }).includes(needed))
      throw refusalAt('sections', `This mail is of no use without {{${needed}}}`);
    const dead = wording.sections.findIndex(({ type, link }) => type === 'button' && !link);
    if (dead >= 0) throw refusalAt(`sections.${dead}.link`, 'A button needs a link');
    return {
      message: 'Template saved successfully',
      data: await this.templates.save(key, wording, language),
    };
  }

  @Handles(remove)
  async remove({ params, query }: RequestOf<typeof remove>): Promise<ReplyOf<typeof remove>> {
    await this.templates.remove(params.key, query.language);
    return { message: 'Template deleted successfully' };
  }

  @Handles(preview)
  async preview(request: RequestOf<typeof preview>): Promise<ReplyOf<typeof preview>> {
    const { sheet } = await this.trial(request);
    return { data: { subject: sheet.subject, html: asHtml(sheet), text: asText(sheet) } };
  }

  @Handles(sendTest)
  async sendTest(request: RequestOf<typeof sendTest>): Promise<ReplyOf<typeof sendTest>> {
    // An address that nobody has confirmed may be a stranger's.
    if (await this.gate.awaitsVerification()) throw new Refusal('MAIL_AWAITS_VERIFICATION');
    const { sheet, to } = await this.trial(request);
    await this.mailer.transmit(sheet, { to, messageId: messageIdOf(newId()) }).catch((error: unknown) => {
      const { detail } = smtpFailureOf(error);
      throw new Refusal(
        'MAIL_NOT_ACCEPTED',
        detail ? { message: `The mail server answered: ${detail}` } : {},
      );
    });
    return { data: { to: to.email } };
  }

  private async trial({ body, caller }: RequestOf<typeof preview>): Promise<{ sheet: Sheet; to: Person }> {
    const [company, member] = await Promise.all([
      this.rpc.ask(calls.auth.currentCompany, {}),
      this.rpc.ask(calls.auth.findMember, caller),
    ]);
    const to = found(member, 'UNAUTHENTICATED');
    const language = orReaders(body.language);
    const t = wordingIn(language);
    const inHours = (hours: number): string =>
      new Date((Math.ceil(Date.now() / HOUR_MS) + hours) * HOUR_MS).toISOString();
    const name = nameOnOneLine(to);
    const interview = {
      startTime: inHours(48),
      endTime: inHours(49),
      type: 'video' as const,
      location: `[${t('details.location')}]`,
      interviewers: [{ userId: to._id, name }],
    };
    const values = {
      ...interviewValues(interview, language, company.timeZone),
      ...Object.fromEntries(LINK_VARIABLES.map((link) => [link, `${settings().PUBLIC_URL}/`])),
      previousTime: formatSpan(inHours(24), inHours(25), language, company.timeZone),
      applicantName: name,
      firstName: to.firstName,
      senderName: name,
      companyName: company.name,
      jobTitle: `[${t('details.job')}]`,
      title: `[${t('details.subject')}]`,
      content: `[${t('details.message')}]`,
    };
    return { sheet: sheetFrom(body, values, language, company), to };
  }
}
