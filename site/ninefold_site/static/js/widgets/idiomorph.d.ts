// The build puts the pinned library here, as idiomorph.js.
export { Idiomorph } from "idiomorph";
