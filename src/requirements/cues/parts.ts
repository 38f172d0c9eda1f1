export const r = String.raw;

/** A word that stands alone between separators, as in "Leeds | Remote | Permanent". */
export const LABEL_START = r`(?<=^|[|(,/:;•*·] ?|- )`;
export const LABEL_END = r`(?= ?($|[|(),/.;!]|- ))`;
/** Fewer days than a working week has. */
export const A_FEW = "([1-4]|one|two|three|four|ein(en)?|zwei|drei|vier|een|twee|drie)";
/** A percentage below 100. */
export const SHARE = r`[1-9]\d ?%`;
/** A week's hours, or a range of them. */
export const HOURS = r`(?<![\d.,])\d\d?([.,]\d\d?)?( ?(-|/|to|bis|tot|a|of|en|oder) ?\d\d([.,]\d\d?)?)?`;
