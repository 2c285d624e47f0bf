import type { Feature } from '@muster/server/service';
import { AddingController } from './adding.controller';
import { applicantCollection, submissionCollection } from './applicant';
import { ApplicantController } from './applicant.controller';
import { Applicants } from './applicants';
import { deletedCollection } from './deleted';
import { DeletingController } from './deleting.controller';
import { withDerivedFields } from './derived';
import { OutwardController } from './outward.controller';
import { Edits } from './edits';
import { Statuses } from './statuses';
import { Tags } from './tags';

export const applicant: Feature = {
  collections: [withDerivedFields(applicantCollection), submissionCollection, deletedCollection],
  controllers: [ApplicantController, AddingController, DeletingController, OutwardController],
  providers: [Applicants, Edits, Statuses, Tags],
};
