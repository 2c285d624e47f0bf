import { calls, type Language } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { settings } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { nameOnOneLine } from '../mail/letter';
import { formatSpan, wordingIn } from '../mail/wording';
import type { Payload } from './delivery';

interface SlackMessage {
  text: string;
  mrkdwn: false;
  unfurl_links: false;
}

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Slack reads `<…>` as a link or a mention. Others that take its format read `@channel` and `[text](link)` too. */
const asPlainText = (text: string): string =>
  text.replace(/[&<>]/g, (mark) => ESCAPES[mark] ?? mark).replace(/@|\]/g, '$&\u200B');

/** Words a message as it is sent, so that no name is stored. */
@Injectable()
export class SlackMessages {
  constructor(private readonly rpc: Rpc) {}

  async of(payload: Payload, language: Language): Promise<SlackMessage> {
    const { lines, path } = await this.wordsOf(payload, language);
    const link = path ? [settings().PUBLIC_URL + path] : [];
    return {
      text: [...lines.filter(Boolean).map(asPlainText), ...link].join('\n'),
      mrkdwn: false,
      unfurl_links: false,
    };
  }

  private async wordsOf(
    { type, data }: Payload,
    language: Language,
  ): Promise<{ lines: string[]; path?: string }> {
    const t = wordingIn(language);
    const { applicantId, jobId, interviewId } = data as Record<string, string | undefined>;
    const headline = t(`slack.${type}`);

    if (applicantId) {
      const applicant = await this.rpc.ask(calls.applicants.findApplicant, { applicantId });
      if (!applicant) return { lines: [headline] };
      const { personalInfo, position, status, aiEvaluation } = applicant;
      const interview = interviewId && (await this.rpc.ask(calls.interviews.findInterview, { interviewId }));
      // They may have moved on, perhaps to a rejection that is not final.
      const isStillThere = status.stage.id === data.stageId;
      const score = aiEvaluation && Math.round(aiEvaluation.overallScore.value);
      return {
        lines: [
          t('slack.about', { headline, name: nameOnOneLine(personalInfo), job: position.title }),
          isStillThere ? t('slack.stage', { stage: status.stage.name }) : '',
          type === 'applicant.scored'
            ? t(score === undefined ? 'slack.noScore' : 'slack.score', { score: score ?? 0 })
            : '',
          interview ? formatSpan(interview.startTime, interview.endTime, language, interview.timeZone) : '',
        ],
        path: `/applicants/${applicantId}`,
      };
    }
    const job = jobId && (await this.rpc.ask(calls.jobs.findJob, { jobId }));
    return job ? { lines: [headline, job.title], path: `/jobs/${jobId}` } : { lines: [headline] };
  }
}
