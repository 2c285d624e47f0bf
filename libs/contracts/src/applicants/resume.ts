import { z } from 'zod';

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
});
export type ExperienceEntry = z.output<typeof experienceEntry>;

const educationEntry = z.object({
  degree: z.string().optional(),
  field: z.string().optional(),
  institution: z.string().optional(),
  graduationDate: resumeDate.optional(),
  gpa: z.string().optional(),
  achievements: z.array(z.string()),
});
export type EducationEntry = z.output<typeof educationEntry>;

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
    skills: z.array(z.object({ name: z.string(), level: z.string().optional() })),
    certifications: z.array(z.object({ name: z.string() })),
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
