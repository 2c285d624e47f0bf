import { z } from 'zod';
import { blankable, emailAddress, prose, requiredText, text, textList } from '../core/fields';
import { sourced } from './resume';

const MONTH = /^(19|20)\d\d(-(0[1-9]|1[0-2]))?$/;

const month = text(7).regex(MONTH, 'Expected a month as yyyy-MM, or a year');
const line = blankable(text(500));
const achievements = textList(5000).default([]);

const role = z
  .object({
    title: line,
    company: line,
    location: line,
    startDate: blankable(month),
    endDate: blankable(
      text(7).refine(
        (date) => date === 'Present' || MONTH.test(date),
        'Expected yyyy-MM, a year, or Present',
      ),
    ),
    description: blankable(prose(20_000)),
    achievements,
    ...sourced,
  })
  .refine(({ title, company }) => title ?? company, {
    path: ['title'],
    message: 'A role needs a title or an employer',
  })
  .refine(({ startDate = '', endDate }) => !endDate || endDate >= startDate.slice(0, endDate.length), {
    path: ['endDate'],
    message: 'The end cannot be before the start',
  });

const study = z
  .object({
    degree: line,
    field: line,
    institution: line,
    graduationDate: blankable(month),
    gpa: line,
    achievements,
    ...sourced,
  })
  .refine(({ degree, institution }) => degree ?? institution, {
    path: ['degree'],
    message: 'Give the degree or the school',
  });

const named = z.object({ name: requiredText(1000), ...sourced });
const levelled = named.extend({ level: line });

/** Null takes a correction back. */
const corrected = <S extends z.ZodType>(schema: S): z.ZodOptional<z.ZodNullable<S>> =>
  schema.nullable().optional();

export const corrections = z
  .strictObject({
    firstName: corrected(text(100)),
    lastName: corrected(text(100)),
    email: corrected(z.union([z.literal(''), emailAddress()], 'Please enter a valid email address')),
    phone: corrected(text(40)),
    location: corrected(text(300)),
    summary: corrected(prose(20_000)),
    experience: corrected(z.array(role).max(100)),
    education: corrected(z.array(study).max(100)),
    skills: corrected(z.array(levelled).max(1000)),
    certifications: corrected(z.array(named).max(200)),
    licences: corrected(z.array(named).max(200)),
    languages: corrected(z.array(levelled).max(100)),
  })
  .refine((fields) => Object.keys(fields).length > 0, 'Give at least one field to correct');

export type Corrections = {
  [F in keyof typeof corrections.shape]?: NonNullable<z.output<typeof corrections>[F]>;
};
export type CorrectableField = keyof Corrections;
