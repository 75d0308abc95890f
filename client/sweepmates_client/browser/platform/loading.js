// The page's own files and styles.

/** The address of a file of the browser client. @param {string} path Such as "images/icon.svg". */
export function fileUrl(path) {
  return new URL(`../${path}`, import.meta.url).href;
}

/** @param {ShadowRoot} root @param {string} css */
export function addStyles(root, css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [sheet];
}
