// Above a room: what the server's operator has to say.

import { banner } from "../../../ui/banner.js";
import { panel } from "../panel.js";

export const announcement = panel("room-announcement", ({ view }) => banner(view.announcement));
