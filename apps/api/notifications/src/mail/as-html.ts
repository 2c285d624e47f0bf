import { settings } from '@muster/server/runtime';
import { ACCENT, INK, MUTED, textColorOn } from './colors';
import type { Block, Sheet } from './sheet';
import { wordingIn } from './wording';

// Tables and inline styles are all that Outlook understands, and it passes no font on to a cell.
const FONT =
  "font-family:-apple-system,'Segoe UI',Helvetica,Arial,sans-serif;font-size:15px;line-height:23px";
const TABLE = 'role="presentation" cellspacing="0" cellpadding="0" border="0"';
const SMALL = `font-size:13px;line-height:19px`;
const WRAPS = 'word-break:break-word;overflow-wrap:anywhere';
const ADDRESS = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)'])/;

const escape = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const anchor = (url: string, label = url, style = ''): string =>
  `<a href="${escape(url)}" style="color:inherit;${style}">${escape(label)}</a>`;

/** A link's text is its own address, so a value cannot pose as another. */
const prose = (text: string): string =>
  text
    .split(ADDRESS)
    .map((part, index) => (index % 2 ? anchor(part) : escape(part)))
    .join('')
    .replace(/\r?\n/g, '<br>');

const gap = (height: number): string =>
  `<tr><td height="${height}" style="font-size:0;line-height:0">&nbsp;</td></tr>`;

function rowsOf(rows: NonNullable<Block['rows']>, color: string, muted: string): string {
  const cell = (text: string, style: string): string =>
    `<td valign="top" align="left" style="${FONT};${style}">${prose(text)}</td>`;
  const lines = rows.map(
    ([label, value]) =>
      `<tr>${cell(label, `padding:3px ${label ? 20 : 0}px 3px 0;color:${muted};word-break:normal;overflow-wrap:normal`)}${cell(value, `padding:3px 0;color:${color};${WRAPS}`)}</tr>`,
  );
  return `<table ${TABLE}>${lines.join('')}</table>`;
}

function buttonOf({ content, link = '', style }: Block, { branding, language }: Sheet): string {
  const background = style?.backgroundColor ?? branding?.color ?? ACCENT;
  const color = style?.color ?? textColorOn(background);
  const label = anchor(
    link,
    content,
    `display:block;padding:11px 20px;color:${color};font-weight:600;text-decoration:none`,
  );
  const place = { center: 'align="center"', right: 'style="margin-left:auto"', left: '' }[
    style?.textAlign ?? 'left'
  ];
  const fallback = `${escape(wordingIn(language)('linkFallback'))}<br>${escape(link)}`;
  return `<table ${TABLE} ${place}><tr><td bgcolor="${background}" style="${FONT};border-radius:8px;mso-padding-alt:11px 20px">${label}</td></tr></table>
<p style="margin:12px 0 0;${SMALL};color:${MUTED};word-break:break-all">${fallback}</p>`;
}

function rowOf(block: Block, sheet: Sheet): string {
  const { type, title, content, rows, steps, style: { textAlign = 'left', ...colors } = {} } = block;
  const cell = (inner: string, style: string, more = ''): string =>
    `<tr><td align="${textAlign}" ${more} style="${FONT};${WRAPS};${style}">${inner}</td></tr>`;
  const heading =
    title &&
    `<p style="margin:0 0 4px;font-weight:600">${block.link && type !== 'button' ? anchor(block.link, title) : escape(title)}</p>`;
  if (type === 'button')
    return cell((heading ?? '') + buttonOf(block, sheet), `padding:12px 28px;color:${INK}`);

  const { backgroundColor } = colors;
  const chosen = colors.color ?? (backgroundColor && textColorOn(backgroundColor));
  const color = chosen ?? (type === 'footer' ? MUTED : INK);
  const large = (text: string): string =>
    `<h1 style="margin:0;font-size:22px;line-height:29px;color:${color}">${prose(text)}</h1>`;
  const parts =
    type === 'header'
      ? [large(title ?? content ?? ''), title && content && prose(content)]
      : [
          heading,
          content && `<p style="margin:0">${prose(content)}</p>`,
          rows && rowsOf(rows, color, chosen ?? MUTED),
          steps &&
            `<ol style="margin:4px 0 0 24px;padding:0">${steps.map((step) => `<li>${prose(step)}</li>`).join('')}</ol>`,
        ];
  const row = cell(
    parts.filter(Boolean).join(''),
    `padding:${backgroundColor ? 18 : 8}px 28px;color:${color};${type === 'footer' ? SMALL : ''}`,
    backgroundColor ? `bgcolor="${backgroundColor}"` : '',
  );
  return backgroundColor ? gap(6) + row + gap(10) : row;
}

function mastheadOf({ sender, branding }: Sheet): string {
  const logo =
    branding?.logo &&
    `<td style="padding-right:12px"><img src="${escape(`${new URL(branding.logo, settings().PUBLIC_URL).href}?format=png`)}" alt="" height="36" style="display:block;height:36px;border:0"></td>`;
  return `<tr><td style="padding:24px 28px 12px"><table ${TABLE}><tr>${logo ?? ''}<td style="${FONT};${WRAPS};font-size:17px;font-weight:700;color:${INK}">${escape(sender)}</td></tr></table></td></tr>`;
}

export function asHtml(sheet: Sheet): string {
  const { language, subject, blocks, branding, replyLink } = sheet;
  const reply =
    replyLink &&
    `<p style="margin:14px 0 0;${FONT};${SMALL};color:${MUTED}">${anchor(replyLink, wordingIn(language)('replyLink'))}</p>`;
  return `<!doctype html>
<html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light"><title>${escape(subject)}</title></head>
<body style="margin:0;padding:0;background:#f6f7f9">
<table ${TABLE} width="100%" bgcolor="#f6f7f9"><tr><td align="center" style="padding:24px 12px">
<!--[if mso]><table ${TABLE} width="560"><tr><td align="center"><![endif]-->
<table ${TABLE} width="100%" bgcolor="#ffffff" style="max-width:560px;border:1px solid #e2e4e9;border-top:4px solid ${branding?.color ?? ACCENT};border-radius:8px">
${mastheadOf(sheet)}
${blocks.map((block) => rowOf(block, sheet)).join('\n')}
${gap(18)}
</table>
${reply ?? ''}
<!--[if mso]></td></tr></table><![endif]-->
</td></tr></table>
</body></html>`;
}
