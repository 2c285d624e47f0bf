import type { Feature } from '@muster/server/service';
import { ApplicationMailsController } from './application-mails.controller';
import { MentionMails } from './mention-mails';

export const applications: Feature = { controllers: [ApplicationMailsController], providers: [MentionMails] };
