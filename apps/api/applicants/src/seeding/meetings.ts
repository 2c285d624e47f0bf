import { fullName, type SeededInterview, type SeededMove } from '@muster/contracts';
import { newId } from '@muster/server/database';
import { DAY_MS, MINUTE_MS } from '@muster/time';
import type { ApplicantRecord } from '../applicant/applicant';
import type { InterviewCopyRecord } from '../interviews/interview-copies';
import type { ScorecardRecord } from '../scorecards/scorecard';

interface Meeting {
  interview: SeededInterview;
  copy: InterviewCopyRecord;
  scorecards: ScorecardRecord[];
}

const WEEK_MS = 7 * DAY_MS;

/** An applicant's interviews, each with scorecards that bear out what happened next. */
export function meetingsOf(record: ApplicantRecord, moves: SeededMove[]): Meeting[] {
  const { _id: applicantId, companyId, jobId, candidateId, personalInfo } = record;
  const applicantName = fullName(personalInfo);
  const own = { applicantId, companyId, jobId };
  return moves.flatMap(({ interview, stage, at: bookedAt, by: organizer }, index): Meeting[] => {
    if (!interview) return [];
    const { startsAt, duration, interviewers } = interview;
    const _id = newId();
    const [startTime, endTime] = [new Date(startsAt), new Date(startsAt + duration * MINUTE_MS)];
    const verdict = moves[index + 1]?.stage.status === 'rejected' ? 'no' : 'yes';
    const isOneOwed = index === moves.length - 1 && startsAt > Date.now() - WEEK_MS;
    const writers = isOneOwed ? interviewers.slice(1) : interviewers;
    const scorecards = writers.map((by, seat): ScorecardRecord => ({
      _id: newId(),
      ...own,
      stage: { id: stage.id, name: stage.name },
      by,
      ratings: [],
      answers: [],
      recommendation: seat > 0 && record.score >= 85 && verdict === 'yes' ? 'strong-yes' : verdict,
      comment: '',
      savedAt: endTime,
      submittedAt: endTime,
    }));
    return [
      {
        interview: {
          ...interview,
          _id,
          applicantId,
          applicantName,
          candidateId,
          bookedAt,
          organizerId: organizer.userId,
          scoredBy: writers.map(({ userId }) => userId),
        },
        copy: { _id, ...own, status: 'held', interviewers, startTime, endTime },
        scorecards,
      },
    ];
  });
}
