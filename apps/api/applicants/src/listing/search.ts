import type { PersonalInfo } from '@muster/contracts';
import { fold, searchTokensOf } from '@muster/server/database';
import type { ApplicantRecord } from '../applicant/applicant';

export function searchFieldsOf({
  firstName,
  lastName,
  email,
}: PersonalInfo): Pick<ApplicantRecord, 'sortName' | 'searchTokens'> {
  return {
    sortName: fold(`${firstName} ${lastName}`),
    searchTokens: searchTokensOf(firstName, lastName, email),
  };
}
