import type { Feature } from '@muster/server/service';
import { arrivalCollection, Filing } from './filing';
import { JobMail } from './job-mail';
import { Mailbox, mailboxCollection } from './mailbox';
import { Sorting } from './sorting';
import { StatusController } from './status.controller';
import { Tray, trayCollection } from './tray';
import { TrayController } from './tray.controller';

export const incoming: Feature = {
  collections: [arrivalCollection, mailboxCollection, trayCollection],
  controllers: [StatusController, TrayController],
  providers: [Filing, JobMail, Mailbox, Sorting, Tray],
};
