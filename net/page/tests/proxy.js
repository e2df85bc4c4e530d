// A TCP proxy that stands for a phone's Wi-Fi, and can fail as that does.

import { once } from "node:events";
import net from "node:net";

/** @param {URL} target */
export async function startProxy(target) {
  /** @type {Set<{ near: net.Socket, far: net.Socket, passes: { up: boolean, down: boolean } }>} */
  const links = new Set();
  let isCut = false;
  const server = net.createServer((near) => {
    near.on("error", () => near.destroy());
    if (isCut) return void near.destroy();
    const far = net.connect(Number(target.port || 80), target.hostname.replace(/[[\]]/g, ""));
    const link = { near, far, passes: { up: true, down: true } };
    links.add(link);
    near.setNoDelay().on("data", (data) => link.passes.up && far.write(data));
    far.setNoDelay().on("data", (data) => link.passes.down && near.write(data));
    far.on("error", () => far.destroy());
    near.on("close", () => link.passes.up && far.end());
    far.on("close", () => link.passes.down && near.end());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const dropAll = () => {
    links.forEach(({ near, far }) => [near, far].forEach((socket) => socket.destroy()));
    links.clear();
  };
  return {
    host: `127.0.0.1:${/** @type {net.AddressInfo} */ (server.address()).port}`,
    /** Ends every connection, and refuses new ones until `mend`. */
    cut() {
      isCut = true;
      dropAll();
    },
    mend() {
      isCut = false;
    },
    /**
     * The open connections lose what is sent, and stay open. New ones work.
     * @param {("up" | "down")[]} ways
     */
    swallow(...ways) {
      links.forEach(({ passes }) => ways.forEach((way) => (passes[way] = false)));
    },
    close() {
      dropAll();
      server.close();
    },
  };
}
