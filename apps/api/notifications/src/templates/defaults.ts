import type {
  BuiltInTemplate,
  Language,
  TemplateSection,
  TemplateVariable,
  TemplateWording,
} from '@muster/contracts';
import { rawWordingIn } from '../mail/wording';

const variable = (name: TemplateVariable): string => `{{${name}}}`;

export function defaultWording(key: BuiltInTemplate, language: Language): TemplateWording {
  const t = rawWordingIn(language);
  const text = (content: string): TemplateSection => ({ type: 'content', content });
  const button = (content: string, link: TemplateVariable): TemplateSection => ({
    type: 'button',
    content,
    link: variable(link),
  });
  const LABELS = {
    when: t('details.when'),
    previousTime: t('details.before'),
    jobTitle: t('details.job'),
    duration: t('details.duration'),
    interviewType: t('details.type'),
    interviewers: t('details.interviewer'),
    location: t('details.location'),
    videoLink: t('details.link'),
    content: t('details.message'),
  };
  const details = (...names: (keyof typeof LABELS)[]): TemplateSection => ({
    type: 'details',
    items: names.map((name) => ({ label: LABELS[name], value: variable(name) })),
  });

  const offer = [
    details('jobTitle', 'duration', 'interviewType'),
    button(t('slotOffer.button'), 'schedulingLink'),
  ];
  const booking = (...times: ('when' | 'previousTime')[]): TemplateSection[] => [
    details(...times, 'jobTitle', 'duration', 'interviewType', 'interviewers', 'location', 'videoLink'),
    button(t('candidate.button'), 'schedulingLink'),
    text(variable('content')),
  ];
  const parts = {
    application_received: [
      'applicationReceived',
      [button(t('applicationReceived.button'), 'statusLink'), text(t('applicationReceived.next'))],
    ],
    message: ['message', []],
    interview_offer: ['slotOffer', offer],
    interview_offer_reminder: ['nudge', offer],
    interview_confirmed: ['candidate.confirmed', booking('when')],
    interview_moved: ['candidate.moved', booking('when', 'previousTime')],
    interview_updated: ['candidate.updated', booking('when')],
    interview_cancelled: ['candidate.cancelled', [details('when', 'jobTitle', 'content')]],
    interview_reminder: ['candidate.reminder', booking('when')],
    rejection: ['rejection', []],
  } as const satisfies Record<BuiltInTemplate, [string, TemplateSection[]]>;

  const [words, rest] = parts[key];
  const subject = t(`${words}.subject`);
  const body = text(t(`${words}.body`));
  const signature = t('signature');
  // A member greets in their own words.
  if (key === 'message')
    return {
      subject,
      sections: [body, { type: 'closing', content: `${variable('senderName')}\n${signature}` }],
    };
  return {
    subject,
    sections: [
      { type: 'greeting', content: t('greeting') },
      body,
      ...rest,
      { type: 'closing', content: signature },
    ],
  };
}
