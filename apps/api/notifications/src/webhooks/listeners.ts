import { events, type EventEnvelope, type EventOf, type WebhookEvent } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { On } from '@muster/server/events';
import { digestOf } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { WebhookDeliveries } from './deliveries';
import type { Payload } from './delivery';
import { webhookCollection, type WebhookRecord } from './webhook';

type Cause = Pick<EventEnvelope, 'id' | 'origin' | 'occurredAt'>;

/** Turns events into messages. Each names its fields, so that a change inside Muster never changes a payload. */
@Injectable()
export class WebhookListeners {
  constructor(
    @InjectModel(webhookCollection.name) private readonly webhooks: Model<WebhookRecord>,
    private readonly deliveries: WebhookDeliveries,
    private readonly transactions: Transactions,
  ) {}

  @On(events.applicantSubmitted, 'webhook-created', ({ isFirst }) => isFirst)
  created({
    data: { applicantId, jobId, source },
    ...cause
  }: EventOf<typeof events.applicantSubmitted>): Promise<void> {
    return this.tell('applicant.created', { applicantId, jobId, source }, cause);
  }

  @On(events.applicantEvaluated, 'webhook-scored')
  scored({
    data: { applicantId, jobId },
    ...cause
  }: EventOf<typeof events.applicantEvaluated>): Promise<void> {
    return this.tell('applicant.scored', { applicantId, jobId }, cause);
  }

  /** A rejection has no outward effect until it is final, so neither it nor the stage before a move is told here. */
  @On(events.applicantMoved, 'webhook-moved', ({ from, to }) => from !== null && to !== 'rejected')
  async moved({
    data: { applicantId, jobId, from, to, toStage },
    ...cause
  }: EventOf<typeof events.applicantMoved>): Promise<void> {
    await this.tell('applicant.moved', { applicantId, jobId, status: to, stageId: toStage }, cause);
    if (to === 'hired' && from !== 'hired') await this.tell('applicant.hired', { applicantId, jobId }, cause);
  }

  @On(events.applicantRejected, 'webhook-rejected')
  rejected({
    data: { applicantId, jobId },
    ...cause
  }: EventOf<typeof events.applicantRejected>): Promise<void> {
    return this.tell('applicant.rejected', { applicantId, jobId }, cause);
  }

  @On(events.applicantDeleted, 'webhook-deleted')
  deleted({
    data: { applicantId, jobId },
    ...cause
  }: EventOf<typeof events.applicantDeleted>): Promise<void> {
    return this.tell('applicant.deleted', { applicantId, jobId }, cause);
  }

  @On(events.applicantsErased, 'webhook-erased', ({ reason }) => reason !== 'import-undone')
  erased({ data: { applicantIds }, ...cause }: EventOf<typeof events.applicantsErased>): Promise<void> {
    return this.tell('applicant.erased', { applicantIds }, cause);
  }

  @On(events.interviewBooked, 'webhook-booked')
  booked({
    data: { interviewId, applicantId, jobId, startTime },
    ...cause
  }: EventOf<typeof events.interviewBooked>): Promise<void> {
    return this.tell('interview.booked', { interviewId, applicantId, jobId, startTime }, cause);
  }

  @On(events.interviewMoved, 'webhook-rescheduled')
  rescheduled({
    data: { interviewId, applicantId, jobId, startTime },
    ...cause
  }: EventOf<typeof events.interviewMoved>): Promise<void> {
    return this.tell('interview.moved', { interviewId, applicantId, jobId, startTime }, cause);
  }

  @On(events.interviewConcluded, 'webhook-cancelled', ({ status }) => status === 'cancelled')
  cancelled({
    data: { interviewId, applicantId, jobId, startTime },
    ...cause
  }: EventOf<typeof events.interviewConcluded>): Promise<void> {
    return this.tell('interview.cancelled', { interviewId, applicantId, jobId, startTime }, cause);
  }

  @On(events.messageReceived, 'webhook-message')
  message({
    data: { messageId, applicantId, jobId },
    ...cause
  }: EventOf<typeof events.messageReceived>): Promise<void> {
    return this.tell('message.received', { messageId, applicantId, jobId }, cause);
  }

  @On(events.jobSaved, 'webhook-job')
  job({ data: { jobId }, ...cause }: EventOf<typeof events.jobSaved>): Promise<void> {
    return this.tell('job.saved', { jobId }, cause);
  }

  private async tell(
    type: WebhookEvent,
    data: Payload['data'],
    { id, origin, occurredAt }: Cause,
  ): Promise<void> {
    if (origin === 'import') return;
    const subscribed = await this.transactions.once(`webhooks for ${type}`, () =>
      this.webhooks.find({ state: 'on', events: type }, 'createdAt').lean(),
    );
    for (const { _id } of subscribed.filter(({ createdAt }) => createdAt <= new Date(occurredAt))) {
      // It follows from the event, so a receiver knows a message again even after Muster was restored from a backup.
      const deliveryId = digestOf(`${_id}:${id}:${type}`).slice(0, 24);
      await this.deliveries.owe(_id, { type, timestamp: occurredAt, data }, deliveryId);
    }
  }
}
