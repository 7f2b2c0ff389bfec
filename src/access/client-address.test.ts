import { expect, test } from "vitest";
import { configFrom } from "../config.js";
import { clientAddressOf } from "./client-address.js";

test.each([
  ["ignores the header when no proxy is trusted", "", "10.0.0.5", "192.0.2.1", "10.0.0.5"],
  ["ignores it from a stranger", "10.0.0.0/8", "198.51.100.7", "192.0.2.1", "198.51.100.7"],
  ["ignores what the client put in front", "10.0.0.0/8", "10.0.0.5", "203.0.113.9, 192.0.2.1", "192.0.2.1"],
  ["goes through several proxies", "10.0.0.0/8, ::1", "::1", "192.0.2.1,10.1.1.1", "192.0.2.1"],
  ["knows IPv4 on an IPv6 socket", "10.0.0.5", "::ffff:10.0.0.5", "192.0.2.1", "192.0.2.1"],
  ["drops a port", "10.0.0.5", "10.0.0.5", "192.0.2.1:50123", "192.0.2.1"],
  ["stays with the proxy when it names nobody", "10.0.0.5", "10.0.0.5", "unknown", "10.0.0.5"],
  ["counts an IPv6 /64 as one", "10.0.0.5", "10.0.0.5", "[2001:db8:0:7::abcd]:443", "2001:db8:0:7::"],
])("%s", (_why, TRUSTED_PROXIES, peer, forwardedFor, client) => {
  expect(clientAddressOf(peer, forwardedFor, configFrom({ TRUSTED_PROXIES }).trustedProxies)).toBe(client);
});

test("a proxy that is no address is refused at the start", () => {
  expect(() => configFrom({ TRUSTED_PROXIES: "10.0.0.0/8 true" })).toThrow("TRUSTED_PROXIES: true is neither");
});
