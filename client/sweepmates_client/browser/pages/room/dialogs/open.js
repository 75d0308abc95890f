// Opens the dialogs of a room. The menu, which leads to all of these, is opened by the top bar.

import { lazyDialog } from "./lazy.js";

export const invite = lazyDialog(() => import("./invite.js"));
export const showSettings = lazyDialog(() => import("./settings.js"));
export const addBot = lazyDialog(() => import("./add-bot.js"));
export const showPlayer = lazyDialog(() => import("./player.js"));
export const showRounds = lazyDialog(() => import("./rounds.js"));
export const showReport = lazyDialog(() => import("./report.js"));
