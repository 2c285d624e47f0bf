import { DAY_MS, utcDayAt } from '@muster/time';
import type { Application } from '../ledger';
import type { Company } from './company';

const MINUTES = 30;
/** Within the usual working hours, and so far apart that rounds do not compete with each other. */
const HOURS = ['09', '11', '13', '15'];
const RIVALS = 3;

type Claim = () => Promise<void>;

/** Working days, from the third day on, so that no reminder falls due. */
function dateOf(round: number): string {
  const day = new Date(Date.now() + 2 * DAY_MS);
  for (let left = Math.floor(round / HOURS.length); left >= 0; left -= Number(day.getUTCDay() % 6 !== 0))
    day.setUTCDate(day.getUTCDate() + 1);
  return utcDayAt(day);
}

/** Rounds in which three applicants want the one interviewer at overlapping times, all at the same moment. */
export class Bookings {
  private readonly drawn = new Set<Application>();

  constructor(private readonly company: Company) {}

  async compete(round: number): Promise<void> {
    const rivals = this.company.ledger.applications
      .filter((one) => one.outcome === 'acknowledged' && !this.drawn.has(one))
      .slice(0, RIVALS);
    if (rivals.length < RIVALS) return;
    for (const rival of rivals) this.drawn.add(rival);

    const [date, hour] = [dateOf(round), HOURS[round % HOURS.length] ?? ''];
    const claims = await Promise.all(
      rivals.map(async (rival, index) => {
        const { answer } = await this.company.recruiter.insist('GET /applicants', {
          query: { search: rival.email },
        });
        const applicantId = answer?.data.find(({ personalInfo }) => personalInfo.email === rival.email)?._id;
        // The checker finds one who is missing.
        if (!applicantId) return undefined;
        const isByRecruiter = index === 0 && round % 2 === 0;
        return isByRecruiter
          ? () => this.schedule(rival, applicantId, `${date}T${hour}:05:00.000Z`)
          : this.offer(rival, applicantId, {
              date,
              startTime: `${hour}:${index}0`,
              endTime: `${hour}:${10 * index + MINUTES}`,
            });
      }),
    );
    await Promise.all(claims.map((claim) => claim?.()));
  }

  /** Not repeated, since the repeat's refusal would not tell whether the first try is what stands in its way. */
  private async schedule(rival: Application, applicantId: string, startTime: string): Promise<void> {
    const { recruiter, interviewerId } = this.company;
    const { outcome } = await recruiter.once('POST /interviews/schedule', {
      body: { applicantId, dateTime: startTime, duration: MINUTES, interviewerIds: [interviewerId] },
    });
    rival.booking = { startTime, outcome };
  }

  /** The offer is not repeated, since a second one rightly brings a second mail. The candidate's choice is. */
  private async offer(
    rival: Application,
    applicantId: string,
    window: Record<'date' | 'startTime' | 'endTime', string>,
  ): Promise<Claim | undefined> {
    const { recruiter, visitor, interviewerId } = this.company;
    const { outcome, answer } = await recruiter.once('POST /interviews/schedule/ai', {
      body: { applicantId, availableSlots: [window], duration: MINUTES, interviewerIds: [interviewerId] },
    });
    rival.offer = outcome;
    const startTime = answer?.data.slots[0]?.startsAt;
    if (!startTime) return undefined;
    const params = { token: answer.data.schedulingLink.split('/').at(-1) ?? '' };
    return async () => {
      const choice = await visitor.insist('POST /interviews/slots/confirm/:token', {
        params,
        body: { slotIndex: 0 },
      });
      rival.booking = { startTime, outcome: choice.outcome };
    };
  }
}
