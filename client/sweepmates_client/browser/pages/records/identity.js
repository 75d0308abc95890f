// The identity behind the records: carried to another device by a private link, or erased.

import { api } from "../../net/api.js";
import { publicBase } from "../../net/links.js";
import { isolated, plural } from "../../platform/format.js";
import { guestToken, setGuestToken } from "../../platform/identity.js";
import { prefs, setPrefs } from "../../platform/prefs.js";
import { device } from "../../platform/storage.js";
import { copy } from "../../ui/clipboard.js";
import { button } from "../../ui/controls.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { toast } from "../../ui/toasts.js";

/** @param {unknown} error */
const report = (error) => toast(/** @type {Error} */ (error).message);

/** @param {Protocol.Records} records @param {() => void} reload */
export function guestControls({ played }, reload) {
  const share = () => showPrivateLink().catch(report);
  const forget = () => erase(played).then((erased) => erased && reload(), report);
  return h(
    "section.card.guest",
    null,
    h(
      "div",
      null,
      h("h2", null, "No account needed"),
      h("p.soft", null, "These records belong to this browser. A private link takes them along."),
    ),
    button("Use on another device", share, { icon: "link" }),
    played > 0 && button("Erase my records", forget, { class: "erase" }),
  );
}

/** Takes on the identity in the address's fragment, if any. Says whether it did. */
export async function acceptPrivateLink() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const token = fragment.get("guest");
  if (token === null) return false;
  // A secret has no place in the address bar, or in a bookmark made from it.
  history.replaceState(null, "", location.pathname);
  const own = device.get("token", "");
  if (token === own) return false;
  const name = fragment.get("name")?.slice(0, 40) ?? "";
  try {
    if (!/^[\w-]{16,128}$/.test(token)) throw new Error("That private link is incomplete.");
    if (own && !(await mayReplace(own, token, name))) return false;
  } catch (error) {
    report(error);
    return false;
  }
  setGuestToken(token);
  if (name) setPrefs({ name });
  toast("This device now plays as the guest in the link.");
  return Boolean(own);
}

/** @param {string} own @param {string} offered @param {string} name */
async function mayReplace(own, offered, name) {
  const [here, there] = await Promise.all(
    [own, offered].map(async (token) => (await api("api/records", { token })).played),
  );
  const loss = here
    ? `This device has its own ${plural(here, "game")}, which you will lose unless you first save its private link.`
    : "This device has no games of its own, but it will give up any seat that it holds.";
  const offer = `The link is for ${isolated(name) || "a guest"}, with ${plural(there, "game")}.`;
  return confirmed("Replace this device's records?", `${offer} ${loss}`, "Replace");
}

async function showPrivateLink() {
  const { base, local } = await publicBase();
  // A fragment is never sent to a server, so it reaches no log.
  const link = `${base}records#${new URLSearchParams({ guest: guestToken(), name: prefs.name })}`;
  const onfocus = (/** @type {any} */ event) => event.target.select();
  const field = { value: link, readonly: true, "aria-label": "Private link", onfocus };
  const hosting = "This server only answers this computer. Start it with --lan to reach a phone.";
  openDialog("Your private link", () => [
    h("p.soft", null, "Open it on another device, and both will add to the same records."),
    h(
      "div.row",
      null,
      h("input.grow", field),
      button("Copy", () => copy(link, "Private link"), { class: "primary", autofocus: true }),
    ),
    h(
      "p.callout.gold",
      null,
      "Keep it to yourself: whoever has it can play as you, or erase it all.",
    ),
    local && h("p.callout", null, hosting),
  ]);
}

/** @param {number} played */
async function erase(played) {
  const text = `Your ${plural(played, "game")} and your best times will be erased from the server, for every device. This cannot be undone.`;
  if (!(await confirmed("Erase your records?", text, "Erase"))) return false;
  await api("api/records", { method: "DELETE", token: guestToken() });
  // A fresh token, so that an old private link shows nothing of the games to come.
  setGuestToken(null);
  toast("Your records are erased.");
  return true;
}
