// Finds CSS above the floor. Whatever is inside @supports is taken to have a fallback.

import { parse, walk } from "css-tree";
import { data, lacking } from "./support.js";

const { css } = data;

// A browser that ignores these properties and keywords shows the same page, a little less polished.
const OPTIONAL = new Set([
  "-webkit-tap-highlight-color",
  "-webkit-text-size-adjust",
  "-webkit-touch-callout",
  "cursor",
  "font-family",
  "hyphens",
  "safe",
  "scrollbar-color",
  "scrollbar-gutter",
  "scrollbar-width",
  "text-wrap",
]);

/** The data files a function under its type, as `color-mix` is under `color`. */
function findType(/** @type {string} */ name, /** @type {any} */ types = css.types) {
  const below = Object.entries(types).filter(([key]) => key !== "__compat");
  return types[name] ?? below.map(([, type]) => findType(name, type)).find(Boolean);
}

/** @param {string} source @param {import("./support.js").Report} report */
export function checkStyles(source, report) {
  walk(parse(source, { positions: true, parseCustomProperty: true }), function (node) {
    /** @type {(what: string, feature: any, prefixes?: string[]) => void} */
    const check = (what, feature, prefixes) =>
      report(node.loc.start.line, what, lacking(feature, { prefixes }));
    const { name } = node;
    if (node.type === "Atrule" && name === "supports") return walk.skip;
    // The parser leaves a nested rule raw, unless it begins with &.
    const nested = ["Rule", "Atrule"].includes(node.type) || node.value?.includes?.("{");
    if (this.rule && nested && node.type !== "String") check("nesting", css.selectors.nesting);

    switch (node.type) {
      case "Atrule":
        return check(`@${name}`, css["at-rules"][name]);
      case "Feature":
        return check(`(${name})`, css["at-rules"][node.kind]?.[name]);
      case "FeatureRange":
        return check("a range in a query", css["at-rules"][node.kind]?.range_syntax);
      case "PseudoClassSelector":
      case "PseudoElementSelector":
        return name.startsWith("-") ? undefined : check(`:${name}`, css.selectors[name]);
      case "Dimension":
        return check(`the unit ${node.unit}`, css.types.length[node.unit]);
      case "Identifier":
        if (OPTIONAL.has(name)) return;
        return check(name, css.properties[this.declaration?.property]?.[name]);
      case "Function":
        if (name === "var" && node.children.size === 1 && selectsBackdrop(this.rule)) {
          const inherits = css.selectors.backdrop.inherit_from_originating_element;
          check("var() with no fallback in ::backdrop", inherits);
        }
        return check(`${name}()`, findType(name));
      case "Declaration": {
        if (OPTIONAL.has(node.property)) return walk.skip;
        const twins = this.block?.children.toArray().map(({ property }) => property) ?? [];
        const prefixes = ["-webkit-", "-moz-"].filter((it) => twins.includes(it + node.property));
        return check(node.property, css.properties[node.property], prefixes);
      }
    }
  });
}

/** @param {any} rule */
function selectsBackdrop(rule) {
  const selectors = rule?.prelude.children?.toArray() ?? [];
  return selectors.some((/** @type {any} */ each) => each.children.last.name === "backdrop");
}
