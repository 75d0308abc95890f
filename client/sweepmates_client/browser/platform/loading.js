// What modules use of boot.js and loader.js.

/** The address of a file of the browser client. @param {string} path Such as "images/icon.svg". */
export function fileUrl(path) {
  return sweepmates.files + path;
}

/** @param {ShadowRoot} root @param {string} css */
export function addStyles(root, css) {
  sweepmates.addStyles(css, root);
}

/** Puts a module's bundle in the browser's cache. @param {string} path From this client's root. */
export function prefetch(path) {
  sweepmates.fetch(path).catch(() => {});
}

/** The socket that boot.js has opened, once, if it leads to `url`. @param {string} url */
export function takeSpareSocket(url) {
  const socket = sweepmates.spareSocket;
  sweepmates.spareSocket = null;
  if (socket?.url === url && socket.readyState <= WebSocket.OPEN) return socket;
  socket?.close();
  return null;
}
