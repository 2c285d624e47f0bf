import {
  sourceInWords,
  standardReasonOf,
  standardStatusOf,
  type HeldMessage,
  type Language,
  type RejectionReason,
  type Stage,
  type StoredFile,
} from '@muster/contracts';
import { phrase, wordingFrom } from '@muster/wording';
import type { Submission } from '../../applicant/applicant';
import type { Dossier, HeldApplication } from './dossier';
import { facts, Html, markup, section, type Content } from './html';
import de from './locales/de.json';
import en from './locales/en.json';
import es from './locales/es.json';
import fr from './locales/fr.json';

const word = wordingFrom({ en, es, fr, de });

type Keys<T> = { [K in keyof T & string]: T[K] extends string ? K : `${K}.${Keys<T[K]>}` }[keyof T & string];

const STYLE = `:root{color-scheme:light dark;background:Canvas;color:CanvasText}body{font:16px/1.5 system-ui,sans-serif;max-width:50rem;margin:2rem auto;padding:0 1rem;overflow-wrap:anywhere}
h2{margin-top:2.5rem}dl{display:grid;grid-template-columns:minmax(0,1fr) minmax(0,2.5fr);gap:.35rem 1rem;margin:.75rem 0;padding:.9rem;border:1px solid #8886;border-radius:.5rem}
dt{font-weight:600}dd{margin:0;white-space:pre-wrap}q,dd a{display:block}@media(max-width:30rem){dl{display:block}dd{margin-bottom:.5rem}}`;

const joined = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(' · ');

/** A dossier as one page, which needs no script and no network. */
class Page {
  private readonly format: Intl.DateTimeFormat;

  constructor(
    private readonly language: Language,
    private readonly paths: Map<string, string>,
  ) {
    this.format = new Intl.DateTimeFormat(language, {
      dateStyle: 'long',
      timeStyle: 'short',
      timeZone: 'UTC',
    });
  }

  whole({ company, madeAt, isPartial, erasesAt, applications, otherMail, requests }: Dossier): Html {
    const { t } = this;
    const title = t('title', { company });
    const topics = ['purpose', 'recipients', 'logic', 'rights'] as const;
    const kept = erasesAt ? t('keptUntil', { date: this.when(erasesAt) }) : t('keptOpen', { company });
    return markup`<!doctype html><html lang="${this.language}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>${title}</title><style>${new Html(STYLE)}</style></head>
<body><main><h1>${title}</h1><p>${t('lead', { date: this.when(madeAt) })} ${isPartial && t('partial')}</p>
${facts(...topics.map((topic): [string, string] => [t(`about.${topic}.title`), t(`about.${topic}.text`, { company })]), [t('kept'), kept])}
${applications.map((application) => this.application(application))}
${section(
  2,
  t('otherMail'),
  otherMail.map((message) => this.message(message)),
)}
${section(2, t('requests'), facts(...requests.map(({ kind, receivedAt, reason }): [string, string] => [this.when(receivedAt), joined(t(`request.${kind}`), reason)])))}
</main></body></html>`;
  }

  private readonly t = (key: Keys<typeof en>, values?: Record<string, string | number>): string =>
    word<string>(phrase(key, values), this.language);

  private when(at: Date | string): string {
    return `${this.format.format(new Date(at))} UTC`;
  }

  private file(file?: StoredFile): Content {
    if (!file) return undefined;
    const address = this.paths.get(file.key)?.split('/').map(encodeURIComponent).join('/');
    return address ? markup`<a href="${address}">${file.name}</a>` : this.t('lostFile', { name: file.name });
  }

  private source(source: string): string {
    return sourceInWords(source, (own) => this.t(`sources.${own}`));
  }

  private stage(stage: Pick<Stage, 'id' | 'name'>): string {
    const status = standardStatusOf(stage);
    return status ? this.t(`statuses.${status}`) : stage.name;
  }

  private rejection(reason: RejectionReason): string {
    const standard = standardReasonOf(reason);
    return standard ? this.t(`reasons.${standard}`) : reason.name;
  }

  private application(held: HeldApplication): Content {
    const { t } = this;
    const { selfIdentification: { sex, ethnicity } = {}, reading, source } = held;
    const dated = (at: Date | string, content: Content): [string, Content] => [this.when(at), content];
    return section(
      2,
      t('application', { job: held.jobTitle }),
      facts(
        [t('stage'), this.stage(held.stage)],
        [t('source'), joined(this.source(source.platform), ...Object.values(source.details ?? {}))],
        [t('tags'), held.tags.join(', ')],
        [t('boards'), held.boards.map(({ provider }) => this.source(provider)).join(', ')],
        [t('documents'), held.documents.map((file) => this.file(file))],
      ),
      section(
        3,
        t('submitted'),
        held.submissions.map((submission) => this.submission(submission)),
      ),
      section(
        3,
        t('identification'),
        facts([t('sex'), sex && t(`answer.${sex}`)], [t('ethnicity'), ethnicity && t(`answer.${ethnicity}`)]),
      ),
      section(
        3,
        t('scores'),
        held.evaluations.map((evaluation) => this.evaluation(evaluation)),
      ),
      section(
        3,
        t('moves'),
        facts(
          ...held.history.map(({ at, stage, by, reason, rejectionReason, undone }) =>
            dated(
              at,
              joined(
                this.stage(stage),
                by?.name,
                rejectionReason && this.rejection(rejectionReason),
                reason,
                undone && t('undone'),
              ),
            ),
          ),
        ),
      ),
      section(
        3,
        t('notes'),
        facts(...held.notes.map(({ at, by, text }) => dated(at, `${by.name}: ${text}`))),
      ),
      section(
        3,
        t('interviews'),
        [...held.interviews, ...held.offers].map((meeting) => this.meeting(meeting)),
      ),
      section(
        3,
        t('scorecards'),
        held.scorecards.map((card) => this.scorecard(card)),
      ),
      section(3, t('offer'), this.offer(held)),
      section(
        3,
        t('messages'),
        held.messages.map((message) => this.message(message)),
      ),
      section(3, t('reading'), facts([t('text'), reading?.text])),
    );
  }

  private submission({ personalInfo, consent, ...submission }: Submission): Content {
    const { t } = this;
    return facts(
      [t('date'), this.when(submission.submittedAt)],
      [t('name'), `${personalInfo.firstName} ${personalInfo.lastName}`],
      [t('email'), personalInfo.email],
      [t('phone'), personalInfo.phone],
      [t('location'), personalInfo.location],
      [t('resume'), this.file(submission.file)],
      [t('coverLetter'), submission.coverLetter],
      ...submission.screeningAnswers.map(({ question, answer }): [string, string] => [question, answer]),
      [t('enteredByTeam'), submission.uploaded && t('yes')],
      [t('humanReview'), t(submission.humanReview ? 'yes' : 'no')],
      [t('consent'), joined(t(consent.keepForOtherJobs ? 'yes' : 'no'), this.when(consent.at))],
    );
  }

  private evaluation({
    basis,
    overallScore,
    requirements,
    missedGates,
  }: HeldApplication['evaluations'][number]): Content {
    const { t } = this;
    const weights = Object.entries(basis.weights).map(
      ([category, weight]) => `${t(`category.${category as keyof typeof basis.weights}`)} ${weight}`,
    );
    return facts(
      [t('date'), this.when(basis.at)],
      [t('score'), `${Math.round(overallScore.value)} / 100\n${overallScore.reasoning}`],
      [t('method'), joined(overallScore.calculationMethod, basis.model)],
      [t('weights'), weights.join(', ')],
      [t('gates'), missedGates.join('\n')],
      ...requirements.map(({ label, verdict, importance, note, evidence, overruled }): [string, Content] => [
        label,
        [
          joined(
            t(`verdict.${verdict}`),
            t(`importance.${importance}`),
            note,
            overruled && `${overruled.by.name}: ${overruled.reason}`,
          ),
          evidence.map(({ quote }) => markup`<q>${quote}</q>`),
        ],
      ]),
    );
  }

  private meeting(meeting: HeldApplication['interviews' | 'offers'][number]): Content {
    const { t } = this;
    return facts(
      [
        t('date'),
        joined(
          this.when(meeting.at),
          t('status' in meeting ? `interview.${meeting.status}` : 'interview.offered'),
        ),
      ],
      [t('with'), joined(t(`format.${meeting.type}`), ...meeting.interviewers.map(({ name }) => name))],
      [t('location'), joined(meeting.location, meeting.candidateTimeZone)],
      [t('notes'), meeting.notes],
      [t('text'), meeting.message],
    );
  }

  private scorecard({
    by,
    savedAt,
    ratings,
    answers,
    recommendation,
    comment,
  }: HeldApplication['scorecards'][number]): Content {
    const { t } = this;
    return facts(
      [t('date'), joined(this.when(savedAt), by.name)],
      ...ratings.map(({ text, rating }): [string, string] => [text, `${rating} / 5`]),
      ...answers.map(({ text, answer }): [string, string] => [text, answer]),
      [t('recommendation'), recommendation && t(`advice.${recommendation}`)],
      [t('notes'), comment],
    );
  }

  private offer({ jobOffer }: HeldApplication): Content {
    if (!jobOffer) return undefined;
    const { t } = this;
    const { pay, startDate, outcome, terms, at } = jobOffer;
    return facts(
      [t('date'), joined(this.when(at), t(`outcome.${outcome}`))],
      [
        t('pay'),
        pay && `${pay.amount.toLocaleString(this.language)} ${pay.currency} ${t(`period.${pay.period}`)}`,
      ],
      [t('start'), startDate],
      [t('text'), terms],
    );
  }

  private message({ at, direction, address, subject, text, quoted, files }: HeldMessage): Content {
    const { t } = this;
    return facts(
      [t(direction === 'in' ? 'from' : 'to'), joined(address, this.when(at))],
      [t('subject'), subject],
      [t('text'), [text, quoted].filter(Boolean).join('\n\n')],
      [t('documents'), files.map((file) => this.file(file))],
    );
  }
}

/** `paths` gives each stored file's place beside the page. */
export const pageOf = (dossier: Dossier, language: Language, paths: Map<string, string>): string =>
  new Page(language, paths).whole(dossier).source;
