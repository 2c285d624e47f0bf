import { z } from 'zod';

export const span = z
  .object({ start: z.int().min(0), end: z.int().min(0) })
  .describe('Where it stands in the resume’s `text`, counted in UTF-16 units')
  .meta({ id: 'Span' });
export type Span = z.output<typeof span>;

/** Absent from what a recruiter has added. */
export const sourced = { source: span.optional() };

/** `yyyy-MM`, or `yyyy` where the resume gives no month. */
const resumeDate = z.string().describe('yyyy-MM or yyyy');

const experienceEntry = z.object({
  title: z.string().optional(),
  company: z.string().optional(),
  location: z.string().optional(),
  startDate: resumeDate.optional(),
  endDate: resumeDate.optional().describe('yyyy-MM, yyyy, or `Present` for a current role'),
  description: z.string().optional(),
  achievements: z.array(z.string()),
  ...sourced,
});
export type ExperienceEntry = z.output<typeof experienceEntry>;

const educationEntry = z.object({
  degree: z.string().optional(),
  field: z.string().optional(),
  institution: z.string().optional(),
  graduationDate: resumeDate.optional(),
  gpa: z.string().optional(),
  achievements: z.array(z.string()),
  ...sourced,
});
export type EducationEntry = z.output<typeof educationEntry>;

const named = z.object({ name: z.string(), ...sourced });
const levelled = named.extend({ level: z.string().optional() });

export const resumeContact = z
  .object({
    firstName: z.string(),
    lastName: z.string(),
    email: z.string(),
    phone: z.string(),
    location: z.string(),
  })
  .partial();
export type ResumeContact = z.output<typeof resumeContact>;

export const parsedData = z
  .object({
    summary: z.string().optional(),
    experience: z.array(experienceEntry),
    education: z.array(educationEntry),
    skills: z.array(levelled),
    certifications: z.array(named),
    licences: z.array(named).describe('Permissions to practise or to drive'),
    languages: z.array(levelled),
    links: z.array(z.object({ url: z.string().describe('http or https'), ...sourced })),
    sources: z
      .object({ name: span, email: span, phone: span, location: span, summary: span })
      .partial()
      .describe('Of the fields that are plain text'),
  })
  .meta({ id: 'ParsedResume' });
export type ParsedData = z.output<typeof parsedData>;

export const UNREADABLE_CAUSES = [
  'empty',
  'unsupported',
  'corrupt',
  'password-protected',
  'no-text',
  'too-many-pages',
  'too-large',
  'too-slow',
] as const;
export type UnreadableCause = (typeof UNREADABLE_CAUSES)[number];
