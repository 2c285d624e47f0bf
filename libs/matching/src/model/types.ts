import type { Span } from '@muster/contracts';

/** All that a model may know of a job and a resume. */
export interface Brief {
  jobTitle: string;
  today: string;
  /** With `HIDDEN` over personal details and instructions, so that offsets are those of the resume. */
  visibleText: string;
  /** Such as a pasted advert. The model is not shown these either. */
  worthless: Span[];
  requirements: { id: string; text: string }[];
}
