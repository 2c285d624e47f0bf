import type { Feature } from '@muster/server/service';
import { AccountMails } from './account-mails';

export const accounts: Feature = { providers: [AccountMails] };
