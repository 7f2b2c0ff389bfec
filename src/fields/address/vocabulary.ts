// The word tables that other folders may rely on.
export { UNIT_TYPES } from "./words/line-words.js";
export { COMMON_SUFFIXES, DIRECTIONS, OTHER_SUFFIXES } from "./words/street-words.js";
