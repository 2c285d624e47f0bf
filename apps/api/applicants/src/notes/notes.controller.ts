import {
  api,
  calls,
  events,
  type InputOf,
  type ReplyOf,
  type RequestOf,
  type Signature,
} from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Answers, Handles } from '@muster/server/rpc';
import { found, refusalAt } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { Applicants } from '../applicant/applicants';
import { presentRow, ROW_FIELDS } from '../applicant/present';
import { Audience } from './audience';
import { noteCollection, presentNote, type NoteRecord } from './note';

const { mentionable, addNote, editNote, removeNote } = api.records;
const { findMention } = calls.applicants;

const among = (members: Signature[], userId: string): Signature | undefined =>
  members.find((member) => member.userId === userId);

function named(userIds: string[], members: Signature[]): Signature[] {
  return [...new Set(userIds)].map((userId) => {
    const member = among(members, userId);
    if (!member) throw refusalAt('mentions', 'Only members who can see this applicant can be mentioned');
    return member;
  });
}

@Controller()
export class NotesController {
  constructor(
    @InjectModel(noteCollection.name) private readonly notes: Model<NoteRecord>,
    @InjectModel(applicantCollection.name) private readonly records: Model<ApplicantRecord>,
    private readonly applicants: Applicants,
    private readonly audience: Audience,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Handles(mentionable)
  async mentionable({ params }: RequestOf<typeof mentionable>): Promise<ReplyOf<typeof mentionable>> {
    return { data: await this.audience.of(await this.applicants.row(params.id)) };
  }

  @Handles(addNote)
  async add({ params, body, caller }: RequestOf<typeof addNote>): Promise<ReplyOf<typeof addNote>> {
    const applicant = await this.applicants.row(params.id);
    const by = await this.applicants.signatureOf(caller);
    const mentions = named(body.mentions, await this.audienceFor(body.mentions, applicant));
    const { _id: applicantId, jobId } = applicant;
    return this.transactions.run(async () => {
      const note = await this.notes.create({ ...body, applicantId, jobId, mentions, by, at: new Date() });
      await this.announce(note, mentions);
      return { data: presentNote(note.toObject()) };
    });
  }

  @Handles(editNote)
  async edit({ params, body, caller }: RequestOf<typeof editNote>): Promise<ReplyOf<typeof editNote>> {
    const applicant = await this.applicants.row(params.id);
    const members = await this.audienceFor(body.mentions ?? [], applicant);
    const own = { _id: params.noteId, applicantId: applicant._id, 'by.userId': caller.userId };
    return this.transactions.run(async () => {
      const note = found(await this.notes.findOne(own), 'NOTE_NOT_FOUND');
      const before = note.mentions;
      // Someone who has left since must not keep the author from mending a word.
      const mentions = body.mentions ? named(body.mentions, [...before, ...members]) : before;
      await note.set({ ...body, mentions, editedAt: new Date() }).save();
      await this.announce(
        note,
        mentions.filter(({ userId }) => !among(before, userId)),
      );
      return { data: presentNote(note.toObject()) };
    });
  }

  @Handles(removeNote)
  async remove({ params, caller }: RequestOf<typeof removeNote>): Promise<ReplyOf<typeof removeNote>> {
    const applicant = await this.applicants.row(params.id);
    const own = { _id: params.noteId, applicantId: applicant._id, 'by.userId': caller.userId };
    await this.transactions.run(async () =>
      this.announce(found(await this.notes.findOneAndDelete(own).lean(), 'NOTE_NOT_FOUND'), []),
    );
    return { message: 'The note was deleted' };
  }

  @Answers(findMention)
  async findMention({ noteId, userId }: InputOf<typeof findMention>): Promise<ReplyOf<typeof findMention>> {
    const note = await this.notes.findOne({ _id: noteId, 'mentions.userId': userId }).lean();
    const applicant = note && (await this.records.findById(note.applicantId).select(ROW_FIELDS).lean());
    if (!applicant || !among(await this.audience.of(applicant), userId)) return null;
    return { applicant: presentRow(applicant), author: note.by.name, text: note.text };
  }

  /** A note that names nobody is still taken while the services that know the audience are down. */
  private async audienceFor(mentions: string[], applicant: ApplicantRecord): Promise<Signature[]> {
    return mentions.length > 0 ? this.audience.of(applicant) : [];
  }

  private async announce(
    { _id: noteId, applicantId, jobId, by }: NoteRecord,
    told: Signature[],
  ): Promise<void> {
    await this.outbox.add(events.applicantRecorded, { applicantId, jobId }, 0);
    for (const { userId } of told)
      if (userId !== by.userId)
        await this.outbox.add(events.memberMentioned, { applicantId, jobId, noteId, userId }, 0);
  }
}
