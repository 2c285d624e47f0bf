import { z } from 'zod';

export const storedFile = z.object({
  key: z.string(),
  name: z.string(),
  size: z.int(),
  contentType: z.string(),
  sha256: z.string(),
});

const deliveredAnswer = z.object({
  questionId: z.string(),
  question: z.string().describe('As the board says that it was asked, or empty'),
  values: z.array(z.string()),
  labels: z.array(z.string()).describe('The values as the candidate saw them'),
});
export type DeliveredAnswer = z.output<typeof deliveredAnswer>;

/** What a candidate told a board, whichever board it was. */
export const deliveredDetails = z.object({
  personalInfo: z.object({
    firstName: z.string(),
    lastName: z.string(),
    email: z.string(),
    phone: z.string(),
    location: z.string(),
  }),
  coverLetter: z.string(),
  answers: z.array(deliveredAnswer),
});
export type DeliveredDetails = z.output<typeof deliveredDetails>;
