import type { Feature } from '@muster/server/service';
import { MailErasure } from './mail-erasure';
import { PrivacyMails } from './privacy-mails';
import { PrivacyController } from './privacy.controller';

export const privacy: Feature = { controllers: [PrivacyController], providers: [MailErasure, PrivacyMails] };
