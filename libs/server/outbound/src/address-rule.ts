import ipaddr from 'ipaddr.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');

/** Link-local addresses, where clouds keep their metadata service, are in neither group. */
const GROUPS = new Map([
  ['loopback', ['loopback']],
  ['private', ['private', 'uniqueLocal']],
]);
/** Amazon's metadata service has this address too, in the private range of IPv6. */
const METADATA_IPV6 = ipaddr.parseCIDR('fd00:ec2::/32');

const isIn = (address: Address, range: [Address, number]): boolean =>
  address.kind() === range[0].kind() && address.match(range);

/** An IPv6 address that only wraps an IPv4 one is judged as that. */
function unwrapped(text: string): Address {
  const address = ipaddr.process(text);
  return isIn(address, NAT64) ? ipaddr.fromByteArray(address.toByteArray().slice(12)) : address;
}

const isPublic = (address: Address): boolean =>
  address.range() === 'unicast' && (address.kind() === 'ipv4' || isIn(address, GLOBAL_IPV6));

function admits(entry: string, address: Address, host: string): boolean {
  const ranges = GROUPS.get(entry);
  if (ranges) return ranges.includes(address.range()) && !isIn(address, METADATA_IPV6);
  if (entry.includes('/')) return isIn(address, ipaddr.parseCIDR(entry));
  return ipaddr.isValid(entry) ? unwrapped(entry).toString() === address.toString() : entry === host;
}

/** Whether Muster may connect to `address`, to which `host` led. `allowed` holds the entries of `OUTBOUND_ALLOW`. */
export function mayConnect(host: string, address: string, allowed: readonly string[]): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = unwrapped(address);
  return isPublic(parsed) || allowed.some((entry) => admits(entry, parsed, host));
}
