import { EMAIL_PATTERN, type Corrections, type StoredFile } from '@muster/contracts';
import type { ReadResume } from '@muster/resume';
import type { ApplicantRecord } from '../applicant/applicant';
import { searchFieldsOf } from '../listing/search';

/** Who an uploaded resume is from. Without a name in it, the file's name stands in. */
export function detailsFromResume(
  file: StoredFile,
  resume: ReadResume | undefined,
  corrections: Corrections = {},
): Pick<ApplicantRecord, 'personalInfo' | 'sortName' | 'searchTokens'> {
  const {
    firstName,
    lastName = '',
    email = '',
    phone = '',
    location = '',
  } = { ...resume?.personalInfo, ...corrections };
  const personalInfo = {
    firstName: firstName || (lastName ? '' : file.name),
    lastName,
    email: EMAIL_PATTERN.test(email) ? email.toLowerCase() : '',
    phone,
    location,
  };
  return { personalInfo, ...searchFieldsOf(personalInfo) };
}
