/** What stands before the words of a title: marks, and a number such as "2.", "2.1" or "二、". */
export const TITLE_NUMBER =
  /^[^\p{L}\p{N}.$@]*(?:(?:\d+(?:\.\d+)*[.)、]|\d+(?:\.\d+)+ |[一二三四五六七八九十]+、) ?)?/u;
