export interface ResumeDraft {
  name: string;
  email?: string;
  phone?: string;
  location?: string;
  summary?: string;
  experience?: { title: string; company: string; dates: string; bullets?: string[] }[];
  education?: { degree: string; institution: string; year: string }[];
  skills?: string[];
  certifications?: string[];
  /** In place of the English ones. */
  headings?: Partial<Record<Section['heading'], string>>;
}

/** What every format draws, so that they differ in looks alone. */
export type Block =
  | { kind: 'paragraph' | 'bullet'; text: string }
  | { kind: 'list'; items: string[] }
  | { kind: 'entry'; title: string; place: string; dates: string };

export interface Section {
  heading: 'Contact' | 'Summary' | 'Experience' | 'Education' | 'Skills' | 'Certifications';
  blocks: Block[];
}

export const contactDetailsOf = ({ email, phone, location }: ResumeDraft): string[] =>
  [email, phone, location].flatMap((detail) => detail || []);

export const headingOf = ({ headings }: ResumeDraft, heading: Section['heading']): string =>
  headings?.[heading] ?? heading;

const bulletsOf = (texts: string[] = []): Block[] => texts.map((text) => ({ kind: 'bullet', text }));

export function sectionsOf(draft: ResumeDraft): Section[] {
  const { summary, experience = [], education = [], skills = [], certifications } = draft;
  const sections: Section[] = [
    { heading: 'Summary', blocks: summary ? [{ kind: 'paragraph', text: summary }] : [] },
    {
      heading: 'Experience',
      blocks: experience.flatMap(({ title, company, dates, bullets }): Block[] => [
        { kind: 'entry', title, place: company, dates },
        ...bulletsOf(bullets),
      ]),
    },
    {
      heading: 'Education',
      blocks: education.map(({ degree, institution, year }) => ({
        kind: 'entry',
        title: degree,
        place: institution,
        dates: year,
      })),
    },
    { heading: 'Skills', blocks: skills.length > 0 ? [{ kind: 'list', items: skills }] : [] },
    { heading: 'Certifications', blocks: bulletsOf(certifications) },
  ];
  return sections.filter(({ blocks }) => blocks.length > 0);
}
