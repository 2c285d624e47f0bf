import { groupBy } from '@muster/server/runtime';
import { casesOf, fits, type Evidence } from './evidence';

export function* checkBookings(evidence: Evidence): Generator<string> {
  if (evidence.observed.interviews.length === 0) yield 'Nothing was booked, so the run shows nothing';
  const seats = evidence.observed.interviews.flatMap((interview) =>
    interview.interviewers.map(({ userId, name }) => ({ ...interview, userId, name })),
  );
  for (const diary of groupBy(seats, ({ userId }) => userId).values()) {
    let busyUntil = '';
    for (const { name, startTime, endTime } of diary.toSorted((a, b) =>
      a.startTime.localeCompare(b.startTime),
    )) {
      if (startTime < busyUntil) yield `${name} is booked twice at ${startTime}`;
      if (endTime > busyUntil) busyUntil = endTime;
    }
  }

  for (const { sent, interviews } of casesOf(evidence)) {
    if (!fits(interviews.length, sent.booking?.outcome))
      yield `${sent.email} (booking ${sent.booking?.outcome ?? 'never asked for'}) has ${interviews.length} interviews`;
    for (const { status, startTime } of interviews)
      if (status !== 'scheduled' || startTime !== sent.booking?.startTime)
        yield `${sent.email} has an interview that is ${status} at ${startTime}, which is not what was asked for`;
  }
}
