import type { Company } from '@muster/contracts';

/** Shaped like the request, so that the server's complaints find their fields. */
export interface CompanyValues extends Pick<
  Company,
  'name' | 'domain' | 'industry' | 'size' | 'timeZone' | 'locations' | 'primaryContact'
> {
  branding: { color: string };
  settings: { schedulingPreferences: { interviewDuration: string; bufferTime: string } };
}

export function valuesOf(company: Company): CompanyValues {
  const { name, domain, industry, size, timeZone, locations, primaryContact, branding, settings } = company;
  const { interviewDuration = '', bufferTime = '' } = settings.schedulingPreferences ?? {};
  return {
    ...{ name, domain, industry, size, timeZone, locations, primaryContact },
    branding: { color: branding.color ?? '' },
    settings: {
      schedulingPreferences: { interviewDuration: String(interviewDuration), bufferTime: String(bufferTime) },
    },
  };
}
