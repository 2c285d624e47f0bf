import type { ReactElement } from 'react';
import { useLocale, usePage } from '../shared/page-context';

export function UploadProgress({ share }: { share: number }): ReactElement {
  const { t } = usePage();
  const percent = share.toLocaleString(useLocale(), { style: 'percent' });
  return (
    <div className="upload">
      <progress value={share} aria-label={t('upload.label')} />
      <small>{share < 1 ? t('upload.sent', { percent }) : t('upload.waiting')}</small>
    </div>
  );
}
