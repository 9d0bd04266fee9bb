// The lists of negations, side by side. ../en/negations.ts says which question each answers.

const BANS = `никогда, нельзя`;

export const DENYING = `не(?! [а-яё]+в(?:ши)? ), ни, ${BANS}, запрещ~, избега~`;

export const FORBIDDING = `${BANS}, запрещ~, избега~, ни в коем случае,
  не (?:долж~|следует|допуска~|(?!забу|забыв)[а-яё]+(?:ть|ти|й|йте|ите|ьте|и)(?:ся|сь)?)`;

export const INVERTING = `вместо, а не, ни в коем случае, ${BANS}, не, запрещено, запрещается, избега(?:й|йте|ть)`;
