import type { Feature } from '@muster/server/service';
import { attachmentCollection, Attachments } from './attachments';
import { conversationCollection } from './conversation';
import { Conversations } from './conversations';
import { ConversationsController } from './conversations.controller';
import { messageCollection } from './message';
import { RepliesController } from './replies.controller';

export const conversations: Feature = {
  collections: [conversationCollection, messageCollection, attachmentCollection],
  controllers: [ConversationsController, RepliesController],
  providers: [Conversations, Attachments],
};
