import type { LessonCues } from '../lesson-cues.js';

export const lesson: Partial<LessonCues> = {
  installJob: `安装, 依赖, 包管理, 装包`,
  testJob: `测试, 单测, 用例`,
  formatJob: `格式化`,
  lintJob: `(?:代码|静态)检查, 检查代码`,
  typeCheckJob: `类型检查, 检查类型`,
  buildJob: `构建, 打包, 编译`,
  comparing: `从, 类似, 兼容, 发布到`,
  globally: `全局`,

  characters: `字符, 字, 列`,
  lines: `行`,
  spaces: `空格`,
  milliseconds: `毫秒`,
  seconds: `秒钟?`,
  minutes: `分钟`,
  hours: `小时`,
  days: `天`,
  counter: `个`,
  atMost: `不[得能要可应]?(?:超过|多于|大于|高于), 最[多长大], 至多, [以之]内, 以下, 上限`,
  atLeast: `不[得能要可应]?(?:低于|少于|小于), 至少, 最[少低小], 以上, 下限`,
  measuring: `控制, 限制, 保持, 长度, 宽度, 默认, 设置?为, 达到, 可以, 允许, 要求, 单个, 每个?, 为, 时间`,
  headline: `标题行?, 首行, 第一行, 主题行?`,
  timeout: `超时`,
  part: `行, 名称, 正文, 信息`,

  occasion: `[之以]?前(?![端缀]), [之以]?后(?![端缀台]), (?<![超小临同])时(?![间区]), 如果, 若, 除非`,
  vague: `任何, 东西, 代码, 项目, 编?写, 统一, 来`,
  aboutAnyCommand: `运行, 执行, 跑, 检查, 命令, 通过, 启动`,
};
