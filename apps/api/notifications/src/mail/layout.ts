import { senderOf, type Letter } from './letter';
import { wordingIn } from './wording';

const escape = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const paragraph = (text: string): string => `<p style="margin:0 0 16px">${escape(text)}</p>`;

function frameOf({ language, to, companyName }: Letter): {
  greeting: string;
  signature?: string;
  linkFallback: string;
} {
  const t = wordingIn(language);
  return {
    greeting: to.firstName ? t('greeting', { name: to.firstName }) : t('greetingWithoutName'),
    signature: companyName && t('signature', { companyName }),
    linkFallback: t('linkFallback'),
  };
}

function detailsTable(details: [string, string][]): string {
  const rows = details.map(
    ([label, value]) =>
      `<tr><td style="padding:4px 20px 4px 0;color:#5c6370;vertical-align:top">${escape(label)}</td><td style="padding:4px 0;white-space:pre-wrap">${escape(value)}</td></tr>`,
  );
  return `<table role="presentation" cellspacing="0" style="margin:0 0 16px;font:inherit">${rows.join('')}</table>`;
}

function buttonBlock({ label, url }: NonNullable<Letter['button']>, linkFallback: string): string {
  return `<p style="margin:24px 0"><a href="${escape(url)}" style="display:inline-block;padding:11px 20px;border-radius:8px;background:#4338ca;color:#ffffff;font-weight:600;text-decoration:none">${escape(label)}</a></p>
<p style="margin:0 0 16px;font-size:13px;color:#5c6370;word-break:break-all">${escape(linkFallback)}<br>${escape(url)}</p>`;
}

export function asHtml(letter: Letter): string {
  const { language, subject, body, details, button, closing } = letter;
  const { greeting, signature, linkFallback } = frameOf(letter);
  const content = [
    paragraph(greeting),
    paragraph(body),
    details && detailsTable(details),
    button && buttonBlock(button, linkFallback),
    closing && paragraph(closing),
    signature && paragraph(signature),
  ];
  // Tables and inline styles, which are all that some mail programs understand.
  return `<!doctype html>
<html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${escape(subject)}</title></head>
<body style="margin:0;padding:24px 12px;background:#f6f7f9">
<table role="presentation" align="center" cellspacing="0" style="width:100%;max-width:560px;background:#ffffff;border:1px solid #e2e4e9;border-radius:12px"><tr>
<td style="padding:28px 28px 12px;font:15px/1.55 -apple-system,'Segoe UI',Helvetica,Arial,sans-serif;color:#1a1d23">
<p style="margin:0 0 20px;font-size:17px;font-weight:700">${escape(senderOf(letter))}</p>
${content.filter(Boolean).join('\n')}
</td></tr></table>
</body></html>`;
}

export function asText(letter: Letter): string {
  const { body, details, button, closing } = letter;
  const { greeting, signature } = frameOf(letter);
  return [
    greeting,
    body,
    details?.map(([label, value]) => `${label}: ${value}`).join('\n'),
    button && `${button.label}:\n${button.url}`,
    closing,
    signature,
  ]
    .filter(Boolean)
    .join('\n\n');
}
