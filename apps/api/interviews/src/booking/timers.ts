import { events } from '@muster/contracts';
import { Outbox } from '@muster/server/events';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { MINUTE_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { z } from 'zod';
import { Availabilities } from '../availability/availabilities';
import { eventDataOf, interviewCollection, spanOf, type InterviewRecord } from '../calendar/interview';
import { Concerns } from '../concerns/concerns';

const timer = z.object({ interviewId: z.string(), timing: z.int() });

const reminder = {
  queue: 'remind-of-interview',
  // After an outage, only the latest of the reminders that are due goes out.
  payload: timer.extend({ uselessFrom: z.number() }),
  concurrency: 2,
} satisfies TaskKind;

const ending = { queue: 'end-interview', payload: timer, concurrency: 2 } satisfies TaskKind;

/** Reminders and the end of an interview. None is ever taken back: each checks that its time still stands. */
@Injectable()
export class Timers {
  constructor(
    @InjectModel(interviewCollection.name) private readonly interviews: Model<InterviewRecord>,
    private readonly availabilities: Availabilities,
    private readonly concerns: Concerns,
    private readonly tasks: Tasks,
    private readonly outbox: Outbox,
  ) {}

  /** Call it in the transaction that sets the interview's time. */
  async set(interview: InterviewRecord): Promise<void> {
    const { _id: interviewId, timing, endsAt } = interview;
    const { start } = spanOf(interview);
    const times = [...new Set((await this.availabilities.rules()).reminders)]
      .map((minutes) => start - minutes * MINUTE_MS)
      .filter((time) => time > Date.now())
      .sort((one, other) => one - other);
    for (const [index, time] of times.entries()) {
      const uselessFrom = times[index + 1] ?? start;
      await this.tasks.schedule(reminder, { interviewId, timing, uselessFrom }, new Date(time));
    }
    await this.tasks.schedule(ending, { interviewId, timing }, endsAt);
  }

  @Performs(reminder)
  remind({ payload, finish }: Task<typeof reminder>): Promise<void> {
    return finish(async () => {
      const interview = await this.standing(payload);
      if (interview?.status === 'scheduled' && Date.now() < payload.uselessFrom)
        await this.outbox.add(events.reminderDue, eventDataOf(interview), interview.version);
    });
  }

  @Performs(ending)
  end({ payload, finish }: Task<typeof ending>): Promise<void> {
    return finish(async () => {
      const interview = await this.standing(payload);
      if (interview?.status === 'scheduled' || interview?.status === 'held')
        await this.outbox.add(events.interviewEnded, eventDataOf(interview), interview.version);
      // What was to be decided before it no longer can be.
      if (await this.interviews.exists({ _id: payload.interviewId, timing: payload.timing }))
        await this.concerns.settle({
          interviewId: payload.interviewId,
          kind: { $ne: 'candidate-cancelled' },
        });
    });
  }

  private async standing({ interviewId, timing }: z.output<typeof timer>): Promise<InterviewRecord | null> {
    if (await this.concerns.isInDoubt(interviewId)) return null;
    return this.interviews.findOne({ _id: interviewId, timing }).lean();
  }
}
