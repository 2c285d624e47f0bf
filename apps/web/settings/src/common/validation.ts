import { EMAIL_PATTERN } from '@muster/contracts/plain';

type Rule = (text: string) => true | string;

export const isEmail =
  (message: string): Rule =>
  (text) =>
    EMAIL_PATTERN.test(text.trim()) || message;

export const isWholeNumber =
  ({ min, max }: { min: number; max: number }, message: string): Rule =>
  (text) =>
    (/^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max) || message;
