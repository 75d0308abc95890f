import { h } from "./dom.js";
import "./qr.css";

/** A link as a QR code, drawn by the server. @param {string} link */
export function qrCode(link) {
  return h("img.qr", {
    src: `api/qr.svg?text=${encodeURIComponent(link)}`,
    alt: "QR code of the link",
  });
}
