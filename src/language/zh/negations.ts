// The lists of negations, side by side. ../en/negations.ts says which question each answers.

const BANS = `禁止, 严禁, 嚴禁, 避免, 杜绝`;

export const DENYING = `不要, 不得, 不能, 不可以?, 不应该?, 不准, 不许, 不用, 不必, 不需要?, 不再, 不是, 不建议, 不推荐,
  不允许, 不支持, 不使用, 不运行, 不执行, 不跑, ${BANS}, 禁用, 勿, (?<![分区类级特识个性差告辨])别, 无需, 无须`;

export const FORBIDDING = `不要(?!忘), 不得(?!不), 不许, 不准(?!确), 不允许, 不应, 不可以, ${BANS}, 切勿, 请勿, 請勿, 绝不,
  (?:^|[，。；：])(?:不|别|勿|不能|不可)(?:直接|手动|手|随意)?(?:修改|改|动|删|提交|编辑|使用|用|引入|推送)`;

export const FORBIDDING_ORDER = `不能, 不可(?![能用])`;

export const INVERTING = `而不是, 而非, ${BANS}, 切勿, [请請]勿, [绝絕]不,
  不(?![同断仅过少错足])(?:要|得|能|可以|可|应该|应|许|准|允许)?, (?<![\\u4E00-\\u9FFF])[别勿]`;
