import { t } from "../platform/i18n.js";
import { h } from "./dom.js";
import "./qr.css";

/** A link as a QR code, drawn by the server. @param {string} link */
export function qrCode(link) {
  return h("img.qr", {
    src: `api/qr.svg?text=${encodeURIComponent(link)}`,
    alt: t("common-qr-code"),
  });
}
