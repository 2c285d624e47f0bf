import { settings } from './settings';

/** Where the API is, for an address that leaves Muster. */
export const apiUrl = (): string => settings().API_URL ?? `${settings().PUBLIC_URL}/api`;

/** The same for Muster's own pages. Relative unless the API is on another host, so it outlives a change of address. */
export const apiUrlInPages = (): string => settings().API_URL ?? '/api';

/** As sockets and certificates name it: an IPv6 address has no brackets. */
export const hostOf = ({ hostname }: URL): string => hostname.replace(/^\[|\]$/g, '');
