import { LIMITS, type AccountNotice, type InvitationMail } from '@muster/contracts';
import type { Letter } from '../mail/letter';
import { wordingIn } from '../mail/wording';

export function noticeLetter({ kind, to, language, link, newEmail = '' }: AccountNotice): Letter {
  const t = wordingIn(language, { newEmail });
  const label = t(kind === 'reset-password' ? 'account.choosePassword' : 'account.confirmAddress');
  return {
    language,
    to,
    subject: t(`account.${kind}.subject`),
    body: t(`account.${kind}.body`, { minutes: LIMITS.resetLinkMinutes }),
    button: link ? { label, url: link } : undefined,
    closing: t(`account.${kind}.next`),
  };
}

export function invitationLetter({
  email,
  role,
  invitedBy,
  companyName,
  language,
  link,
}: InvitationMail): Letter {
  const t = wordingIn(language, { invitedBy, companyName });
  return {
    language,
    to: { firstName: '', lastName: '', email },
    subject: t('invitation.subject'),
    body: t('invitation.body'),
    details: [[t('details.role'), t(`roles.${role}`)]],
    button: { label: t('invitation.button'), url: link },
    closing: t('invitation.next', { days: LIMITS.invitationDays }),
  };
}
