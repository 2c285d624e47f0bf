import { calls, type NotificationEntry } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { messageCollection, type MessageRecord } from '../conversations/message';
import type { NotificationRecord } from './news';

const EXCERPT_CHARACTERS = 300;

function excerptOf(text: string): string {
  const characters = [...text.replace(/\s+/g, ' ').trim()];
  return (
    characters.slice(0, EXCERPT_CHARACTERS).join('') + (characters.length > EXCERPT_CHARACTERS ? '…' : '')
  );
}

@Injectable()
export class Details {
  constructor(
    @InjectModel(messageCollection.name) private readonly messages: Model<MessageRecord>,
    private readonly rpc: Rpc,
  ) {}

  /** As things stand now. Null once the note is gone, the interview off, the scorecard in or the concern settled. */
  async of({
    kind,
    userId,
    applicantId = '',
    about = '',
  }: NotificationRecord): Promise<Partial<NotificationEntry> | null> {
    switch (kind) {
      case 'mention': {
        const note = await this.rpc.ask(calls.applicants.findMention, { noteId: about, userId });
        return note && { author: note.author, excerpt: excerptOf(note.text) };
      }
      case 'reply': {
        const message = await this.messages.findById(about).select('text').lean();
        return message?.text ? { excerpt: excerptOf(message.text) } : {};
      }
      case 'concern': {
        const concern = await this.rpc.ask(calls.interviews.findConcern, { concernId: about });
        return concern && { concern: concern.kind };
      }
      case 'booking':
      case 'scorecard': {
        const interview = await this.rpc.ask(calls.interviews.findInterview, { interviewId: about });
        if (!interview || interview.status === 'cancelled') return null;
        const { startTime } = interview;
        if (kind === 'booking') return { startTime };
        const done = await this.rpc.ask(calls.applicants.scorecardAuthors, { applicantId, since: startTime });
        return interview.status === 'missed' || done.includes(userId) ? null : { startTime };
      }
      default:
        return {};
    }
  }
}
