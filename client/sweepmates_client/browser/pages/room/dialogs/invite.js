// The room's links, its code and its QR code; and for the host, who may still come in.

import { publicBase } from "../../../net/links.js";
import { isolated } from "../../../platform/names.js";
import { hostSecret } from "../../../platform/visits.js";
import { copy } from "../../../ui/clipboard.js";
import { button, field, toggle } from "../../../ui/controls.js";
import { confirmed, openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { qrCode } from "../../../ui/qr.js";
import { toast } from "../../../ui/toasts.js";

/** @import {Store} from "../store.js" */

/** @param {Store} store */
export async function open(store) {
  const { base, local } = await publicBase().catch((error) => {
    toast(error.message);
    return { base: "", local: true };
  });
  if (!base) return;
  const screen = { leader: false, transparent: false, qr: false };

  /** @param {import("../../../ui/dialog.js").Dialog} dialog */
  const draw = (dialog) => {
    const { play_code: play, watch_code: watch } = store.you;
    const link = play ? `${base}r/${play}` : `${base}w/${watch}`;
    const secret = store.hosting && play && (store.entry.hello.secret ?? hostSecret(play));
    const flags = `${screen.transparent ? "&transparent" : ""}${screen.leader ? "&leader" : ""}`;
    const screenPath = `w/${watch}?screen${flags}${screen.qr && play ? `#${play}` : ""}`;
    /** @param {keyof typeof screen} name @param {string} label */
    const option = (name, label) => {
      const set = (/** @type {boolean} */ on) => {
        screen[name] = on;
        dialog.redraw();
      };
      return field(label, toggle(screen[name], set));
    };
    return [
      local &&
        h(
          "p.callout.gold",
          null,
          h("b", null, "These links work only on this computer. "),
          "To let in friends on your network, start the server with ",
          h("code", null, "sweepmates serve --lan"),
          ". For friends elsewhere, put it behind a tunnel and add ",
          h("code", null, "--public-url"),
          ".",
        ),
      h(
        "div.invitation",
        null,
        !local && qrCode(link),
        play
          ? h(
              "div",
              null,
              h("p.eyebrow", null, "Room code"),
              h("b.room-code", null, play),
              h("p", null, h("small", null, "For the home page")),
            )
          : h("p.soft", null, "Anyone with this link can watch."),
      ),
      linkRow(play ? "Link to play" : "Link to watch", link, true),
      !local &&
        "share" in navigator &&
        button("Share…", () => navigator.share({ url: link }).catch(() => {})),
      play && linkRow("Link to watch", `${base}w/${watch}`),
      fold("Big screen", "screen", [
        h("p.soft", null, "A view with no controls, for a projector or a stream."),
        option("leader", "Follow the leader"),
        option("transparent", "Transparent background"),
        store.hosting && play && option("qr", "Show a QR code to join"),
        h(
          "div.actions",
          null,
          button("Copy its link", () => copy(base + screenPath)),
          h("a.button", { href: screenPath, target: "_blank" }, "Open big screen"),
        ),
      ]),
      store.hosting &&
        fold("Who may join", "lock", [
          field(
            "Lock the room",
            toggle(store.view.room.locked, (locked) => store.send({ type: "lock", locked })),
            "Newcomers can only watch",
          ),
          store.view.room.stand_in
            ? h("p.soft", null, "Only the holder of the host link can replace the play link.")
            : button("Replace the play link", () => replaceLink(store)),
          store.view.room.kicked?.map(({ id, name }) =>
            h(
              "div.row",
              { key: id },
              h("span.grow", null, `${isolated(name)} was removed`),
              button("Let back in", () => store.send({ type: "readmit", player: id }), {
                class: "small",
              }),
            ),
          ),
          secret && linkRow("Host link: keep it to yourself", `${link}#${secret}`),
        ]),
    ];
  };
  openDialog("Invite", draw, { watch: store.watch });
}

/** @param {string} label @param {string} link */
function linkRow(label, link, main = false) {
  const onfocus = (/** @type {any} */ event) => event.target.select();
  const props = { icon: /** @type {const} */ ("copy"), class: main && "primary", autofocus: main };
  return h(
    "div.link-row",
    { key: label },
    h("label", null, h("small", null, label), h("input", { readonly: true, value: link, onfocus })),
    button("Copy", () => copy(link), {
      ...props,
      "aria-label": `Copy ${label.split(":")[0].toLowerCase()}`,
    }),
  );
}

/**
 * @param {string} title
 * @param {"screen" | "lock"} name
 * @param {import("../../../ui/dom.js").Child} body
 */
function fold(title, name, body) {
  const summary = h("summary", null, icon(name), h("span.grow", null, title), icon("down"));
  return h("details.fold", { key: title }, summary, h("div.fold-body", null, body));
}

/** @param {Store} store */
async function replaceLink(store) {
  const text = "The old link and code will admit nobody new. Those who have a seat keep it.";
  if (await confirmed("Replace the play link?", text, "Replace"))
    store.send({ type: "replace_link" });
}
