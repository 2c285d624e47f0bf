import { FileText, Upload } from 'lucide-react';
import type { ChangeEvent, ReactElement } from 'react';
import { useLocale, usePage } from '../shared/page-context';
import { RESUME } from './draft';
import { Field } from './field';
import type { ApplicationForm } from './use-application';

/** Only what the file chooser suggests. Any file that is chosen is judged by its content. */
const SUGGESTED_TYPES = [
  '.pdf,.doc,.docx',
  'application/pdf',
  'application/msword',
  'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
].join(',');

interface ResumeFieldProps {
  form: ApplicationForm;
  label: string;
  required?: boolean;
}

function describeSize(bytes: number, locale: string): string {
  const kilobytes = Math.ceil(bytes / 1024);
  const [amount, unit] = kilobytes < 1024 ? [kilobytes, 'kilobyte'] : [kilobytes / 1024, 'megabyte'];
  return new Intl.NumberFormat(locale, { style: 'unit', unit, maximumFractionDigits: 1 }).format(amount);
}

export function ResumeField({ form, label, required }: ResumeFieldProps): ReactElement {
  const { t } = usePage();
  const locale = useLocale();
  const { resume } = form.draft;

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) form.setResume(file);
    // Or choosing the same file again, after mending it, would go unnoticed.
    target.value = '';
  }

  return (
    <Field form={form} path={RESUME} label={label} required={required}>
      {(control) => (
        // The real input lies unseen over the whole box, so a tap or a dropped file reaches it.
        <div className="file-box" data-filled={resume !== undefined}>
          <input
            {...control}
            aria-describedby={`${control.id}-file ${control['aria-describedby'] ?? ''}`}
            type="file"
            name={RESUME}
            title=""
            accept={SUGGESTED_TYPES}
            onChange={choose}
          />
          <span className="badge">{resume ? <FileText aria-hidden /> : <Upload aria-hidden />}</span>
          <p id={`${control.id}-file`} aria-live="polite">
            <strong>{resume ? resume.name : t('apply.resume.choose')}</strong>
            <span>
              {resume
                ? t('apply.resume.chosen', { size: describeSize(resume.size, locale) })
                : t('apply.resume.rules')}
            </span>
          </p>
        </div>
      )}
    </Field>
  );
}
