import { isRefusal } from "@woundledger/client";
import { messageOf } from "@woundledger/components";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** Why a call to a server failed, and the way out. A browser gives one error for all that keeps a call from it. */
export async function explain(thrown: unknown, server: string): Promise<string> {
  const unanswered = isRefusal(thrown, "UNAVAILABLE") || isRefusal(thrown, "UNSPECIFIED");
  if (!unanswered) return messageOf(thrown);
  const { protocol, hostname, origin } = new URL(server);
  if (location.protocol === "https:" && protocol === "http:" && !LOOPBACK.test(hostname)) {
    return `This page is on HTTPS, so the browser will not call ${server}. Serve Woundledger over HTTPS too.`;
  }
  if (origin !== location.origin && (await isWoundledger(server)) && !(await takesCalls(server))) {
    return `The server is running, but does not take calls from this page. Start it with: woundledger serve --origins ${location.origin}`;
  }
  return `No Woundledger server answers at ${server}. Check that it is running, and that this is its web address.`;
}

/** Every site may read the manifest, whatever `--origins` says. */
const isWoundledger = async (server: string) => (await read(`${server}/foundry/module.json`))?.ok;

/** Only the sites that `--origins` lists may read anything else, be it an error. */
const takesCalls = (server: string) => read(`${server}/`);

const read = (url: string) =>
  fetch(url, { cache: "no-store", signal: AbortSignal.timeout(10_000) }).catch(() => undefined);
