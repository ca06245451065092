// What every page has, with or without widgets.

import "./copy-buttons.js";
import "./language-switch.js";
import "../offline/keep-page.js";
import "../work/hand-in.js";
import "../work/progress.js";
import "./search-dialog.js";
import "./wide-blocks.js";
import { followMovedWidget } from "../work/renaming.js";
import { showEmbedded } from "./embedding.js";
import { addFigureTools } from "./figure-tools.js";
import { embedded, worksheet } from "./settings.js";
import { showWorksheet } from "./worksheet.js";

followMovedWidget();
addEventListener("hashchange", followMovedWidget);
if (worksheet === null) addFigureTools();
else showWorksheet(worksheet === "answers");
if (embedded) showEmbedded(embedded);
