// A guest is a random token. It never leaves this browser but to go to the server.

import { device, onDeviceChange } from "./storage.js";

/** 192 bits. Unlike `randomUUID`, `getRandomValues` also works over plain HTTP. */
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
}

/** This browser's token, or "" if it has not needed one yet. */
export function existingToken() {
  return device.get("token", "");
}

/** This browser's token, made on first use. */
export function guestToken() {
  if (!existingToken()) setGuestToken(newToken());
  return existingToken();
}

/** @param {string} token */
export function setGuestToken(token) {
  device.set("token", token);
}

/** Hears when another tab makes this browser another guest. @param {() => void} heard */
export function onGuestChange(heard) {
  onDeviceChange("token", heard);
}
