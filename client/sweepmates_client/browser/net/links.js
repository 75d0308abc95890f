// Room codes, and the links that carry them.

import { tab } from "../platform/storage.js";
import { api, serverInfo } from "./api.js";

/** The code that someone meant, whatever its case, spaces and dashes. @param {string} typed */
export function readCode(typed) {
  const letters = typed.replace(/%20|[\W_]/g, "").toUpperCase();
  return /^[2-9A-HJKMNP-Z]{8}$/.test(letters) ? `${letters.slice(0, 4)}-${letters.slice(4)}` : null;
}

/** A link's fragment, less any punctuation from the sentence round it. @param {string} text */
export function readSecret(text) {
  return /#([\w-]+)/.exec(text)?.[1] ?? null;
}

/**
 * Where a typed code or a pasted link leads on this server; null if it is neither.
 * @param {string} text
 */
export function roomPath(text) {
  const [, door = "r", rest = text] = /.*\/([rw])\/([^/?#]+)/i.exec(text.split(/[?#]/)[0]) ?? [];
  const code = readCode(rest);
  const secret = readSecret(text);
  return code && `${door.toLowerCase()}/${code}${secret ? `#${secret}` : ""}`;
}

/**
 * The address to give to other people, with a trailing slash. It is `local` if only this machine
 * can open it.
 */
export async function publicBase() {
  const shared = (await serverInfo()).invite_url;
  const loopback = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
  // An address that brought this person here from afar, such as a tunnel's, will do for others.
  if (!loopback) return { base: document.baseURI, local: false };
  return { base: shared?.replace(/\/*$/, "/") ?? document.baseURI, local: !shared };
}

/** @typedef {{bot?: Protocol.AddBot["level"], together?: boolean}} Plan What a room is for. */

/**
 * Makes a room and goes there as its host. Rejects with Refused.
 * @param {Protocol.Configure["settings"]} settings
 * @param {Plan} [plan]
 */
export async function hostRoom(settings, plan = {}) {
  /** @type {Protocol.Links} */
  const links = await api("api/rooms", { body: settings });
  tab.set(`plan.${readCode(links.play.slice(-9))}`, plan);
  location.assign(new URL(roomPath(links.host) ?? "", document.baseURI));
}
