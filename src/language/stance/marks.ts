export const WRONG_MARKS = '❌❎✗✘✖🚫⛔👎';
export const RIGHT_MARKS = '✅✓✔👍';
