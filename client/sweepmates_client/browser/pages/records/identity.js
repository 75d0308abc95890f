// The identity behind the records: carried to another device by a private link, or erased.

import { api } from "../../net/api.js";
import { publicBase } from "../../net/links.js";
import { plural } from "../../platform/format.js";
import { guestToken, newToken, setGuestToken } from "../../platform/identity.js";
import { cutName, isolated } from "../../platform/names.js";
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
  if (!location.hash) return false;
  const token = fragment.get("guest") ?? "";
  // A secret has no place in the address bar, or in a bookmark made from it.
  history.replaceState(history.state, "", location.pathname);
  const own = device.get("token", "");
  if (own && token === own) return false;
  const name = cutName(fragment.get("name") ?? "");
  try {
    if (!(await isWhole(token, fragment))) {
      throw new Error("That private link is incomplete. Copy all of it, and try again.");
    }
    if (own && !(await mayReplace(own, token, name))) return false;
  } catch (error) {
    report(error);
    return false;
  }
  setGuestToken(token);
  if (name) setPrefs({ name });
  toast("This device now plays as the guest in the link.");
  return true;
}

/**
 * Any run of 16 characters is some guest's token, so a cut one has to be told by other signs.
 * @param {string} token @param {URLSearchParams} fragment
 */
async function isWhole(token, fragment) {
  if (!/^[\w-]{16,128}$/.test(token)) return false;
  const followed = [...fragment.keys()].at(-1) !== "guest";
  if (followed || token.length === newToken().length) return true;
  return (await api("api/records", { token })).played > 0;
}

/** @param {string} own @param {string} offered @param {string} name */
async function mayReplace(own, offered, name) {
  const [here, there] = await Promise.all(
    [own, offered].map(async (token) => (await api("api/records", { token })).played),
  );
  const loss = here
    ? `This device has its own ${plural(here, "game")}, which you will lose unless you first save its private link.`
    : "This device has no games of its own.";
  const offer = `The link is for ${isolated(name) || "a guest"}, with ${plural(there, "game")}.`;
  return confirmed("Replace this device's records?", `${offer} ${loss}`, "Replace");
}

async function showPrivateLink() {
  const { base, local } = await publicBase();
  // A fragment is never sent to a server, so it reaches no log. The token comes last, so that a
  // link that is cut anywhere is seen to be.
  const link = `${base}records#${new URLSearchParams({ name: prefs.name, guest: guestToken() })}`;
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
  setGuestToken(newToken());
  toast("Your records are erased.");
  return true;
}
