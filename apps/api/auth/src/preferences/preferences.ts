import {
  usualDateFormat,
  type PreferenceChanges,
  type Preferences,
  type ScoringSettings,
} from '@muster/contracts';
import { merge } from '@muster/server/runtime';
import { DEFAULT_POLICY } from '../companies/policy';

export type OwnPreferences = Omit<PreferenceChanges, 'aiMatching'>;

interface Employer {
  timeZone: string;
  scoringPolicy: ScoringSettings;
}

const channel = (isOn: boolean): Preferences['notifications']['sms'] => ({
  newApplicant: isOn,
  interviewScheduled: isOn,
  applicationStatusChange: isOn,
});

/** What the user has chosen, over defaults that follow their company and their language. */
export function presentPreferences(chosen: OwnPreferences, company: Employer | null): Preferences {
  const { automatchThreshold, criteriaWeights, ...policy } = company?.scoringPolicy ?? DEFAULT_POLICY;
  const language = chosen.preferences?.language ?? 'en';
  const defaults: Preferences = {
    notifications: { email: channel(true), sms: channel(false) },
    email: { frequency: 'realtime', digest: false },
    theme: { mode: 'system', darkMode: false, compactView: false },
    aiMatching: { autoApproveThreshold: automatchThreshold, ...policy },
    preferences: {
      language,
      timezone: company?.timeZone ?? 'UTC',
      dateFormat: usualDateFormat(language),
    },
  };
  return merge(defaults, chosen);
}

/** Keeps `mode` and `darkMode` in step. A client may send both back having changed only one. */
export function reconcileTheme(
  present: Preferences['theme'],
  given: OwnPreferences['theme'],
): OwnPreferences['theme'] {
  const { mode, darkMode } = given ?? {};
  if (mode && mode !== present.mode)
    return mode === 'system' ? given : { ...given, darkMode: mode === 'dark' };
  const darkModeDecides = darkMode !== undefined && (!mode || darkMode !== present.darkMode);
  return darkModeDecides ? { ...given, mode: darkMode ? 'dark' : 'light' } : given;
}
