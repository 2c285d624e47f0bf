import type { Branding, Language, SectionType, TemplateSection } from '@muster/contracts';

/** A section whose variables have been filled in. All of it is plain text. */
export interface Block {
  type: SectionType;
  title?: string;
  content?: string;
  rows?: [label: string, value: string][];
  steps?: string[];
  link?: string;
  style?: TemplateSection['style'];
}

/** Any mail, as the layout takes it. */
export interface Sheet {
  language: Language;
  sender: string;
  branding?: Branding;
  subject: string;
  blocks: Block[];
  replyLink?: string;
}
