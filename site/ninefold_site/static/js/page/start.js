// What every page has, with or without widgets.

import "./copy-buttons.js";
import "./language-switch.js";
import "../offline/keep-page.js";
import "../work/hand-in.js";
import "../work/progress.js";
import "./search-dialog.js";
import "./wide-blocks.js";
import { followMovedAnchor } from "../work/renaming.js";
import { showEmbedded } from "./embedding.js";
import { addFigureTools } from "./figure-tools.js";
import { embedded, worksheet } from "./settings.js";
import { showWorksheet } from "./worksheet.js";

followMovedAnchor();
addEventListener("hashchange", followMovedAnchor);
if (worksheet === null) addFigureTools();
else showWorksheet(worksheet === "answers");
if (embedded) showEmbedded(embedded);
