import { z } from 'zod';
import { blankable, prose, text } from '../core/fields';
import { LANGUAGES, LIMITS, LINK_VARIABLES, SECTION_TYPES, unknownVariablesIn, variablesIn } from '../plain';

const INCOMPLETE = 'Please fill in template name, subject, and add at least one section';

/** Text in which every `{{variable}}` is one that Muster knows. */
export const withVariables = (schema: z.ZodString): z.ZodString =>
  schema.superRefine((value, context) => {
    for (const name of unknownVariablesIn(value)) context.addIssue(`There is no variable {{${name}}}`);
  });

const line = withVariables(text(500));

const link = withVariables(text(2000)).refine((value) => {
  const [first] = variablesIn(value);
  const isVariable = /^\{\{[^{}]*\}\}$/.test(value) && LINK_VARIABLES.some((name) => name === first);
  return value === '' || isVariable || /^(https?:\/\/[^\s{]|mailto:)/i.test(value);
}, 'Expected a link that starts with https://, or a link variable such as {{schedulingLink}}');

const color = blankable(z.string().regex(/^#([0-9a-f]{3}){1,2}$/i, 'Expected a colour as #rrggbb'));

const style = z.object({
  textAlign: blankable(z.enum(['left', 'center', 'right'])),
  color,
  backgroundColor: color,
});

const section = z
  .object({
    type: z.enum(SECTION_TYPES),
    content: blankable(withVariables(prose(LIMITS.messageCharacters))).describe(
      'Plain text. A button’s label',
    ),
    title: blankable(line),
    items: z
      .array(z.union([line, z.object({ label: line, value: line })]))
      .max(50)
      .optional()
      .describe('The steps of `nextSteps`, or the rows of `details`, where text is read as “label: value”'),
    link: blankable(link).describe('Where a button leads'),
    style: z
      .preprocess(
        (value: z.input<typeof style> | string | null) => (typeof value === 'string' || !value ? {} : value),
        style,
      )
      .optional(),
  })
  .meta({ id: 'TemplateSection' });
export type TemplateSection = z.output<typeof section>;

const required = (maxLength: number): z.ZodString =>
  z.string({ error: INCOMPLETE }).trim().min(1, INCOMPLETE).max(maxLength);

export const templateKey = required(100).regex(
  /^(?!__proto__$|\.+$)[^\p{Cc}/]*$/u,
  'A name cannot hold a slash',
);

export const templateWording = z.object({
  subject: withVariables(required(500)),
  sections: z.array(section, INCOMPLETE).min(1, INCOMPLETE).max(LIMITS.templateSections),
});
export type TemplateWording = z.output<typeof templateWording>;

export const template = z
  .object({
    subject: z.string(),
    sections: z.array(z.custom<TemplateSection>().meta({ type: 'object' })),
    isBuiltIn: z.boolean(),
    isEdited: z.boolean().describe('Whether this wording is the company’s own'),
    ownLanguages: z.array(z.enum(LANGUAGES)).describe('Those for which a wording of their own was saved'),
  })
  .meta({ id: 'EmailTemplate' });
export type EmailTemplate = z.output<typeof template>;

export const renderedMail = z.object({ subject: z.string(), html: z.string(), text: z.string() });
