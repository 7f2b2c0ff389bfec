import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A loopback proxy in front of a server's URL, which can behave like a network that drops every packet. */
export async function startProxy(serverUrl: string) {
  const target = new URL(serverUrl);
  const sockets = new Set<Socket>();
  let isSilent = false;

  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host: target.hostname, port: Number(target.port), noDelay: true });
    sockets.add(client).add(upstream);
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ] as const) {
      from.on("data", (chunk) => isSilent || to.write(chunk));
      from.on("close", () => isSilent || to.end());
      from.on("error", () => undefined);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  function reset(): void {
    for (const socket of sockets) socket.destroy();
    sockets.clear();
    isSilent = false;
  }
  return {
    url: Object.assign(new URL(target), { host: `127.0.0.1:${(server.address() as AddressInfo).port}` }).href,
    silence() {
      isSilent = true;
    },
    /** Cuts every connection there is, and passes new ones again. */
    reset,
    close() {
      server.close();
      reset();
    },
  };
}
