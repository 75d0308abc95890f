// A guest is a random token. It never leaves this browser but to go to the server.

import { device } from "./storage.js";

/** 192 bits. Unlike `randomUUID`, `getRandomValues` also works over plain HTTP. */
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
}

/** This browser's token, made on first use. */
export function guestToken() {
  const token = device.get("token", "") || newToken();
  setGuestToken(token);
  return token;
}

/** @param {string | null} token null starts afresh as a new guest. */
export function setGuestToken(token) {
  device.set("token", token);
}
