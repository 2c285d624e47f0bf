import type { SignOn } from './protocol';

function webAddressOf(address = ''): URL | undefined {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url : undefined;
}

/** As a browser reads `frame-src`, where `*.` stands for any subdomain. */
function isOnOrigin({ protocol, hostname, port }: URL, pattern: string): boolean {
  const allowed = new URL(pattern.replace('*.', ''));
  const isItsHost = pattern.includes('*.')
    ? hostname.endsWith(`.${allowed.hostname}`)
    : hostname === allowed.hostname;
  return isItsHost && protocol === allowed.protocol && port === allowed.port;
}

/** Leaves out what a page must not open. */
export function safeAddresses(given: SignOn, frameOrigin: string): SignOn {
  const marketplace = webAddressOf(given.marketplace);
  return {
    marketplace: marketplace && isOnOrigin(marketplace, frameOrigin) ? marketplace.href : undefined,
    jobManager: webAddressOf(given.jobManager)?.href,
  };
}
