// Finds JavaScript above the floor. TypeScript says whose member a name is, so that an element's
// `role` is told from a player's. A use is allowed after `?.`, or in a file that asks `"name" in`.

import { parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { data, lacking } from "./support.js";

const { builtins, classes, operators, regular_expressions } = data.javascript;
const GLOBALS = { ...builtins.Intl, ...data.api, ...builtins };

/** By a member's name, what the data says of it on each interface that has one. */
const MEMBERS = new Map();
for (const members of Object.values(GLOBALS)) {
  for (const [key, feature] of Object.entries(members)) {
    const name = memberName(key);
    MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), feature]);
  }
}

/** The data has `canParse_static` for `URL.canParse`, and `scrollend_event` for `onscrollend`. */
function memberName(/** @type {string} */ key) {
  return key.replace(/_static$/, "").replace(/^(.*)_event$/, "on$1");
}

/** @param {any} owner @param {string} name */
function memberOf(owner, name) {
  return Object.entries(owner ?? {}).find(([key]) => memberName(key) === name)?.[1];
}

/**
 * @param {string} path @param {string} source @param {any} checker TypeScript's, for this file.
 * @param {import("./support.js").Report} report
 */
export function checkScript(path, source, checker, report) {
  /** The symbol of a name, if the browser provides it. @param {any} node @param {any} [whole] */
  const builtIn = (node, whole) => {
    const symbol = whole
      ? checker.getPropertyOfType(checker.getTypeAtPosition(path, whole.end - 1), node.name)
      : checker.getSymbolAtPosition(path, node.start);
    const inLibrary = (/** @type {any} */ it) => /\blib\.[\w.]+\.d\.ts$/.test(it.path);
    return symbol?.declarations.some(inLibrary) ? symbol : undefined;
  };
  /** @type {(node: any, what: string, feature: any, whole?: boolean) => void} */
  const check = (node, what, feature, whole) =>
    report(node.loc.start.line, what, lacking(feature, { whole }));
  const asksFor = (/** @type {string} */ name) => source.includes(`"${name}" in `);

  /**
   * @param {any} node A member's name. @param {any} object What it is a member of.
   * @param {boolean} [destructured]
   */
  const checkMember = (node, object, destructured) => {
    const features = [...(MEMBERS.get(node.name) ?? []), GLOBALS[node.name]].filter(Boolean);
    if (!features.some((each) => lacking(each).length) || asksFor(node.name)) return;
    const symbol = builtIn(node, destructured && object);
    if (!symbol || asksFor(object?.property?.name)) return;
    const owner = symbol.getParent()?.name.replace(/^Readonly|Object$/, "");
    // What gives an object of a missing kind is checked, so its members need not be.
    if (lacking(GLOBALS[owner]).length) return;
    if (owner?.match(/^CSSStyle(Declaration|Properties)/)) {
      const property = node.name.replace(/[A-Z]/g, "-$&").toLowerCase();
      return check(node, `.${node.name}`, data.css.properties[property]);
    }
    const feature =
      memberOf(GLOBALS[owner], node.name) ??
      memberOf(GLOBALS[object?.name], node.name) ??
      // The data has no mixins, such as ARIAMixin. Their members are under each interface.
      features.find((each) => !lacking(each).length) ??
      features[0];
    check(node, `.${node.name}`, feature);
  };

  // All later syntax is above the floor. boot.js has to run in browsers far below it.
  const ecmaVersion = path.endsWith("boot.js") ? 5 : 2022;
  let tree;
  try {
    tree = parse(source, { ecmaVersion, sourceType: "module", locations: true });
  } catch (/** @type {any} */ error) {
    return report(error.loc.line, error.message, [`ECMAScript ${ecmaVersion}`]);
  }
  fullAncestor(tree, (/** @type {any} */ node, _, /** @type {any[]} */ ancestors) => {
    const parent = ancestors.at(-2);
    const optional = parent?.optional && (parent.object ?? parent.callee) === node;
    if (node.type === "MemberExpression" && !node.computed && !optional) {
      checkMember(node.property, node.object);
    } else if (node.type === "ObjectPattern") {
      for (const { key } of node.properties) if (key?.name) checkMember(key, parent.init, true);
    } else if (node.type === "Identifier" && !asksFor(node.name)) {
      const { name } = node;
      const made = parent.type === "NewExpression" && parent.callee === node;
      const feature = (made && GLOBALS[name]?.[name]) || GLOBALS[name] || data.api.Window[name];
      if (lacking(feature).length && builtIn(node)) check(node, name, feature);
    } else if (node.type === "StaticBlock") {
      check(node, "a static block", classes.static.initialization_blocks);
    } else if (/\(\?<[=!]/.test(node.regex?.pattern ?? "")) {
      check(node, "lookbehind", regular_expressions.lookbehind_assertion);
    } else if (node.type === "AwaitExpression" || node.await) {
      if (ancestors.some(({ async }) => async)) return;
      check(node, "top-level await", operators.await.top_level, true);
    }
  });
}
