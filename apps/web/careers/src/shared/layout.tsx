import type { ReactElement, ReactNode } from 'react';
import type { Branding } from '@muster/contracts';
import { monogramOf } from './monogram';
import { usePage } from './page-context';

export interface Brand {
  companyName: string;
  branding: Branding;
}

interface LayoutProps {
  brand?: Brand;
  /** A way on, at the far end of the masthead. */
  link?: { href: string; label: string };
  narrow?: boolean;
  children: ReactNode;
}

export function Layout({ brand, link, narrow, children }: LayoutProps): ReactElement {
  const { t } = usePage();
  return (
    <div className={narrow ? 'layout narrow' : 'layout'}>
      {brand?.companyName && (
        <header className="masthead">
          <p className="column">
            {brand.branding.logo ? (
              <img className="logo" src={brand.branding.logo} alt="" />
            ) : (
              <span className="monogram" aria-hidden>
                {monogramOf(brand.companyName)}
              </span>
            )}
            <bdi>{brand.companyName}</bdi>
            {link && <a href={link.href}>{link.label}</a>}
          </p>
        </header>
      )}
      <main className="column">{children}</main>
      <footer>{t('common.poweredBy')}</footer>
    </div>
  );
}
