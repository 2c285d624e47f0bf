import type { Feature } from '@muster/server/service';
import { ConcernMails } from './concern-mails';
import { InterviewMails } from './interview-mails';
import { OfferMails } from './offer-mails';
import { Participants } from './participants';

export const interviews: Feature = { providers: [Participants, OfferMails, InterviewMails, ConcernMails] };
