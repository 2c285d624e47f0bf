import type { ReactElement } from 'react';
import { useLocale, usePage } from '../shared/page-context';

export function UploadProgress({ share }: { share: number }): ReactElement {
  const { t } = usePage();
  const percent = share.toLocaleString(useLocale(), { style: 'percent' });
  return (
    <div className="upload">
      <progress value={share} aria-label={t('apply.upload.label')} />
      <small>{share < 1 ? t('apply.upload.sent', { percent }) : t('apply.upload.waiting')}</small>
    </div>
  );
}
