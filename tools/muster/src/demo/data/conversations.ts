export interface Exchange {
  /** One of the demo's people. */
  name: string;
  subject: string;
  /** The recruiter's words and the candidate's, in turn. */
  turns: string[];
}

export const EXCHANGES: Exchange[] = [
  {
    name: 'Joseph Begay',
    subject: 'A short call this week?',
    turns: ['Thank you for applying. Would you have twenty minutes this week to talk about the unit?'],
  },
  {
    name: 'Tomás Herrera',
    subject: 'What to bring',
    turns: [
      'Could you bring your electrician’s license to the interview? We will take a copy at the front desk.',
      'Of course. I will bring my arc flash training card too.',
      'Perfect, thank you. See you then.',
    ],
  },
  {
    name: 'Priya Raman',
    subject: 'Before your interview',
    turns: [
      'There is no live coding in our interview. We would like to hear about a system that you built, and what you would change today.',
      'That suits me well. May I share my screen to show a few diagrams?',
    ],
  },
  {
    name: 'Amara Okafor',
    subject: 'Your visit to the unit',
    turns: [
      'We look forward to meeting you. Would you like a tour of the unit after the interview? It takes about half an hour.',
      'Yes, please. If one of your night nurses is around, I would love to hear how you bring new colleagues in.',
      'Our night charge nurse will stay on to meet you. Visitor parking is free, behind the main entrance.',
      'Thank you, that is very kind. Should I bring my CCRN certificate, or is a copy enough?',
    ],
  },
];
