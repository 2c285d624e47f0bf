import type { Feature } from '@muster/server/service';
import { Acts } from './acts';
import { CandidateRemoval } from './candidate-removal';
import { ConfirmationsController } from './confirmations.controller';
import { Copies, copyCollection } from './copies/copies';
import { Gathering } from './copies/gathering';
import { Packing } from './copies/packing';
import { ErasedPeople, erasedPeopleCollection, saltCollection } from './erased-people';
import { Eraser } from './eraser';
import { erasedFileCollection, erasureCollection } from './erasure';
import { Fates } from './fates';
import { holdCollection } from './holds';
import { HoldsController } from './holds.controller';
import { Leftovers } from './leftovers';
import { mailCollection, Mails } from './mails';
import { MailsController } from './mails.controller';
import { People } from './people';
import { PersonController } from './person.controller';
import { Policies, policyCollection } from './policies';
import { PolicyController } from './policy.controller';
import { requestCollection } from './request';
import { RequestPageController } from './request-page.controller';
import { Requests } from './requests';
import { RequestsController } from './requests.controller';
import { Retention } from './retention';

export const privacy: Feature = {
  collections: [
    copyCollection,
    erasedFileCollection,
    erasedPeopleCollection,
    erasureCollection,
    holdCollection,
    mailCollection,
    policyCollection,
    requestCollection,
    saltCollection,
  ],
  controllers: [
    ConfirmationsController,
    HoldsController,
    MailsController,
    PersonController,
    PolicyController,
    RequestPageController,
    RequestsController,
  ],
  providers: [
    Acts,
    CandidateRemoval,
    Copies,
    ErasedPeople,
    Eraser,
    Fates,
    Gathering,
    Leftovers,
    Mails,
    Packing,
    People,
    Policies,
    Requests,
    Retention,
  ],
};
