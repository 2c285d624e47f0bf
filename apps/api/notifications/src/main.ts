import { FILE_REMOVER } from '@muster/server/database';
import { runService } from '@muster/server/service';
import { DownloadLinks, FileStore } from '@muster/server/storage';
import { TasksModule } from '@muster/server/tasks';
import { accounts } from './accounts/feature';
import { applications } from './applications/feature';
import { bell } from './bell/feature';
import { conversations } from './conversations/feature';
import { digests } from './digests/feature';
import { incoming } from './incoming/feature';
import { interviews } from './interviews/feature';
import { mail } from './mail/feature';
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
  features: [
    accounts,
    applications,
    bell,
    conversations,
    digests,
    incoming,
    interviews,
    mail,
    outgoing,
    privacy,
    rebuild,
    sms,
    templates,
    webhooks,
  ],
  providers: [FileStore, DownloadLinks, { provide: FILE_REMOVER, useExisting: FileStore }],
});
