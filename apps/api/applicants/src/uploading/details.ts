import { EMAIL_PATTERN, type Corrections, type PersonalInfo, type StoredFile } from '@muster/contracts';
import type { ReadResume } from '@muster/resume';

/** Who an uploaded resume is from. Without a name in it, the file's name stands in. */
export function detailsFromResume(
  file: StoredFile | undefined,
  resume: ReadResume | undefined,
  corrections: Corrections = {},
): PersonalInfo {
  const {
    firstName,
    lastName = '',
    email = '',
    phone = '',
    location = '',
  } = { ...resume?.personalInfo, ...corrections };
  return {
    firstName: firstName || (lastName ? '' : (file?.name ?? '')),
    lastName,
    email: EMAIL_PATTERN.test(email) ? email.toLowerCase() : '',
    phone,
    location,
  };
}
