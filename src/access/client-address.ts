import ipaddr from "ipaddr.js";

type Address = ipaddr.IPv4 | ipaddr.IPv6;
export type Network = [Address, number];

/** One subscriber usually holds a whole IPv6 /64, which is four of an address's eight groups. */
const SUBSCRIBER_GROUPS = 4;
/** Some proxies add the client's port: `192.0.2.1:443`, `[2001:db8::1]:443`. */
const WITH_PORT = /^(?:\[(.+)\](?::\d+)?|([\d.]+):\d+)$/;

/** An address, or a range such as `10.0.0.0/8`. */
export function networkOf(text: string): Network | undefined {
  if (ipaddr.isValidCIDR(text)) return ipaddr.parseCIDR(text);
  const address = addressOf(text);
  return address && [address, address.kind() === "ipv4" ? 32 : 128];
}

function addressOf(text: string): Address | undefined {
  const bare = text.trim().replace(WITH_PORT, "$1$2");
  return ipaddr.isValid(bare) ? ipaddr.process(bare) : undefined;
}

const isWithin = (address: Address, networks: readonly Network[]) =>
  networks.some(([base, bits]) => base.kind() === address.kind() && address.match(base, bits));

/**
 * Whom a request counts against. Each proxy appends its own peer to `X-Forwarded-For`, so the header is read from the
 * right, and only as far as trusted proxies wrote it: the rest is whatever the client chose to send.
 */
export function clientAddressOf(peer: string, forwardedFor: string | undefined, proxies: readonly Network[]): string {
  if (proxies.length === 0 && !peer.includes(":")) return peer;
  const hops = forwardedFor?.split(",") ?? [];
  let client = addressOf(peer);
  while (client && isWithin(client, proxies)) {
    const earlier = addressOf(hops.pop() ?? "");
    if (!earlier) break;
    client = earlier;
  }
  if (!(client instanceof ipaddr.IPv6)) return String(client);
  return String(new ipaddr.IPv6(client.parts.map((group, i) => (i < SUBSCRIBER_GROUPS ? group : 0))));
}
