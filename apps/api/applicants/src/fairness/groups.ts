import { DECLINED, type Ethnicity, type SelfIdentification, type Sex } from '@muster/contracts';

export const UNKNOWN = 'unknown';

/** Those who saw no questions, and so have no secret to keep. */
export const UNASKED = 'unasked';

type AskedGroup = `${Sex | typeof UNKNOWN}:${Ethnicity | typeof UNKNOWN}`;
export type Group = AskedGroup | typeof UNASKED;

const known = <Answer extends string>(answer?: Answer | typeof DECLINED): Answer | typeof UNKNOWN =>
  !answer || answer === DECLINED ? UNKNOWN : (answer as Answer);

export const groupOf = (answers?: SelfIdentification): Group =>
  answers ? `${known<Sex>(answers.sex)}:${known<Ethnicity>(answers.ethnicity)}` : UNASKED;
