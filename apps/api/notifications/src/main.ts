import { FILE_REMOVER } from '@muster/server/database';
import { runService } from '@muster/server/service';
import { DownloadLinks, FileStore } from '@muster/server/storage';
import { TasksModule } from '@muster/server/tasks';
import { AccountMails } from './accounts/account-mails';
import { ApplicationMailsController } from './applications/application-mails.controller';
import { MentionMails } from './applications/mention-mails';
import { bell } from './bell/feature';
import { conversations } from './conversations/feature';
import { digests } from './digests/feature';
import { incoming } from './incoming/feature';
import { ConcernMails } from './interviews/concern-mails';
import { InterviewMails } from './interviews/interview-mails';
import { OfferMails } from './interviews/offer-mails';
import { Participants } from './interviews/participants';
import { Mailer } from './mail/mailer';
import { ReachController } from './mail/reach.controller';
import { outgoing } from './outgoing/feature';
import { privacy } from './privacy/feature';
import { rebuild } from './rebuild/feature';
import { sms } from './sms/feature';
import { templates } from './templates/feature';
import { webhooks } from './webhooks/feature';

runService({
  name: 'notifications',
  migrations: [],
  imports: [TasksModule],
  features: [templates, conversations, outgoing, incoming, bell, digests, privacy, rebuild, sms, webhooks],
  controllers: [ReachController, ApplicationMailsController],
  providers: [
    FileStore,
    DownloadLinks,
    { provide: FILE_REMOVER, useExisting: FileStore },
    Mailer,
    AccountMails,
    MentionMails,
    Participants,
    OfferMails,
    InterviewMails,
    ConcernMails,
  ],
});
