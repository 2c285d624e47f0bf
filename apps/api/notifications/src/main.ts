import { runService } from '@muster/server/service';
import { TasksModule } from '@muster/server/tasks';
import { AccountMails } from './accounts/account-mails';
import { ApplicationMails } from './applications/application-mails';
import { MentionMails } from './applications/mention-mails';
import { ConcernMails } from './interviews/concern-mails';
import { InterviewMails } from './interviews/interview-mails';
import { OfferMails } from './interviews/offer-mails';
import { Participants } from './interviews/participants';
import { Mailer } from './mail/mailer';
import { ReachController } from './mail/reach.controller';

runService({
  name: 'notifications',
  collections: [],
  migrations: [],
  imports: [TasksModule],
  controllers: [ReachController],
  providers: [
    Mailer,
    AccountMails,
    ApplicationMails,
    MentionMails,
    Participants,
    OfferMails,
    InterviewMails,
    ConcernMails,
  ],
});
