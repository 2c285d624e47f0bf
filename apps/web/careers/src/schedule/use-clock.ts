import { useMemo, useState } from 'react';
import { useIsHydrated, useLocale, usePage } from '../shared/page-context';
import { type Clock, createClock } from './clock';
import { browserZone, usableZone } from './zones';

const PARAMETER = 'timeZone';

/** The company's zone on the server, then the browser's, until the candidate chooses one. The address keeps that over a reload. */
export function useClock(companyZone: string): [Clock, (zone: string) => void] {
  const { t } = usePage();
  const locale = useLocale();
  const isHydrated = useIsHydrated();
  const [chosen, setChosen] = useState<string>();

  const clock = useMemo(() => {
    const own = isHydrated
      ? (chosen ?? usableZone(new URLSearchParams(location.search).get(PARAMETER)) ?? browserZone())
      : undefined;
    return createClock(own ?? companyZone, locale, t);
  }, [isHydrated, chosen, companyZone, locale, t]);

  function choose(zone: string): void {
    setChosen(zone);
    history.replaceState(null, '', `?${new URLSearchParams({ [PARAMETER]: zone })}`);
  }

  return [clock, choose];
}
