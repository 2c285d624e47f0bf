import { FileText, Upload } from 'lucide-react';
import type { ChangeEvent, ReactElement } from 'react';
import { useLocale, usePage } from '../shared/page-context';
import { RESUME } from './application';
import { RESUME_TYPES } from './faults';
import { Field } from './field';
import type { ApplicationForm } from './use-application';

function describeSize(bytes: number, locale: string): string {
  const kilobytes = Math.ceil(bytes / 1024);
  const [amount, unit] = kilobytes < 1024 ? [kilobytes, 'kilobyte'] : [kilobytes / 1024, 'megabyte'];
  return new Intl.NumberFormat(locale, { style: 'unit', unit, maximumFractionDigits: 1 }).format(amount);
}

export function ResumeField({ form }: { form: ApplicationForm }): ReactElement {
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
    <Field form={form} path={RESUME} label={t('apply.fields.resume')} required>
      {(control) => (
        // The real input lies unseen over the whole box, so a tap or a dropped file reaches it.
        <div className="file-box" data-filled={resume !== undefined}>
          <input
            {...control}
            aria-describedby={`${control.id}-file ${control['aria-describedby'] ?? ''}`}
            type="file"
            name={RESUME}
            title=""
            accept={RESUME_TYPES.join(',')}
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
