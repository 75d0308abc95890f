// `import "./x.css"` adds a stylesheet to the page. `import { css } from "./x.css"` gives its text.
declare module "*.css" {
  export const css: string;
}
