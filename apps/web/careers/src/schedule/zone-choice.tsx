import { Globe } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { Formatted } from '../shared/formatted';
import { useIsHydrated, useLocale, usePage } from '../shared/page-context';
import type { Clock } from './clock';
import { Sheet } from './sheet';
import { browserZone, listZones, zonesMatching } from './zones';

interface ZoneChoiceProps {
  clock: Clock;
  companyZone: string;
  onChoose(zone: string): void;
}

function ZoneSheet({
  clock,
  companyZone,
  onChoose,
  onClose,
}: ZoneChoiceProps & { onClose(): void }): ReactElement {
  const { t } = usePage();
  const id = useId();
  const locale = useLocale();
  const [zones] = useState(() => listZones([clock.zone, browserZone(), companyZone], locale));
  const [search, setSearch] = useState('');
  const matches = zonesMatching(zones, search);

  function choose(zone: string): void {
    onChoose(zone);
    onClose();
  }

  return (
    <Sheet title={t('schedule.zones.title')} onClose={onClose}>
      <div className="field">
        <label className="field-label" htmlFor={id}>
          {t('schedule.zones.search')}
        </label>
        <input
          id={id}
          type="search"
          autoComplete="off"
          spellCheck={false}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </div>
      <div className="zones">
        <p role="status">{matches.length === 0 && t('schedule.zones.none')}</p>
        {matches.map(({ id: zone, place, name, timeNow }) => (
          <button key={zone} type="button" aria-current={zone === zones[0]?.id} onClick={() => choose(zone)}>
            <span>
              {place} <small>{name}</small>
            </span>
            <small>{timeNow}</small>
          </button>
        ))}
      </div>
    </Sheet>
  );
}

export function ZoneChoice(props: ZoneChoiceProps): ReactElement {
  const { t } = usePage();
  const isHydrated = useIsHydrated();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <div className="zone">
      <Globe aria-hidden />
      <p aria-live="polite">
        <Formatted>{t('schedule.zone', { zone: props.clock.zoneName })}</Formatted>
      </p>
      <button
        type="button"
        aria-label={t('schedule.zones.changeLabel')}
        disabled={!isHydrated}
        onClick={() => setIsOpen(true)}
      >
        {t('schedule.zones.change')}
      </button>
      {isOpen && <ZoneSheet {...props} onClose={() => setIsOpen(false)} />}
    </div>
  );
}
