import { chakra, Logo } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';

/** The company's logo, or else Muster's. Logos are drawn for white paper, so they get it in the dark theme too. */
export function CompanyMark({ logo }: { logo: string | null }): ReactNode {
  const [brokenLogo, setBrokenLogo] = useState<string>();
  if (!logo || logo === brokenLogo) return <Logo />;
  return (
    <chakra.img
      alt=""
      src={logo}
      onError={() => setBrokenLogo(logo)}
      boxSize="6"
      flexShrink="0"
      objectFit="contain"
      borderRadius="l1"
      bg="white"
    />
  );
}
