import type { ReactElement, ReactNode } from 'react';
import { monogramOf } from './monogram';
import { usePage } from './page-context';

interface LayoutProps {
  companyName?: string;
  logo?: string | null;
  narrow?: boolean;
  children: ReactNode;
}

export function Layout({ companyName, logo, narrow, children }: LayoutProps): ReactElement {
  const { t } = usePage();
  return (
    <div className={narrow ? 'layout narrow' : 'layout'}>
      {companyName && (
        <header className="masthead">
          <p className="column">
            {logo ? (
              <img className="logo" src={logo} alt="" />
            ) : (
              <span className="monogram" aria-hidden>
                {monogramOf(companyName)}
              </span>
            )}
            <bdi>{companyName}</bdi>
          </p>
        </header>
      )}
      <main className="column">{children}</main>
      <footer>{t('common.poweredBy')}</footer>
    </div>
  );
}
