import type { Cues } from '../lists/cues.js';
import { FORBIDDING, FORBIDDING_ORDER } from './negations.js';

export const cues: Partial<Cues> = {
  // Grammar
  conjunction: `和, 或`,
  none: `无(?= ?$)`,
  backReference: `该, 此, 这`,
  request: `请, 应, 改用`,
  following: `以下, 下列`,

  // Paths
  handling: `编辑, 修改, 改动, 更改, 删除`,
  namingTitle: `…命名(?:规范|约定|规则|規則)?`,
  recipe: `添加新, 新增`,
  making: `创建, 新建, 生成, 输出, 新增, 实现, 命名为`,
  target: `输出到, 保存[到在为至], 写入到?, 生成[到在于], 复制[到为]`,
  local: `运行时, 可选, 不提交`,
  generated: `自动生成, 自动创建, 按需(?:创建|生成)`,
  outputs: `生成, 输出, 创建, 产物`,
  elsewhere: `该仓库`,
  history: `问题修复, 变更记录, 更新日志, 更新记录`,
  otherName: `分支, 前缀, 路由, 命名`,
  provided: `插件, 全局, 内置`,
  callable: `技能, 代理, 智能体, 命令`,
  pointing: `见, 参考, 阅读, 查阅`,
  folderBefore: `目录`,
  folderAfter: `目录, 文件夹`,
  principal: `主要, 关键, 重要, 核心, 常用`,
  andMore: `等`,
  aChoice: `部分, 示例, 前 ?\\d+`,

  // Versions, ports and limits
  versionWord: `版本`,
  orLater: `[及或]?以上, 或更[高新]`,
  requiring: `需要, 要求, 使用, 基于, 最低`,
  versionCondition: `在, 如果, 若, 从, 自, 对于`,
  ofRelease: `[及或]?以下, 之前, 移除, 引入, 新增`,
  otherTime: `曾经?, 以前, 之前, 已升级, 已迁移`,
  port: `端口号?`,
  limit: `最[大多小少], 上限, 限制, 超时, 默认`,
  lineWidth: `行[宽长]`,

  // Orders and prohibitions
  ban: FORBIDDING,
  banOrder: FORBIDDING_ORDER,
  banTitle: `.*(?:禁止|严禁|禁忌|红线).*, 不要做?.{0,3}`,
  obligation: `必须, 务必`,
  imperative: `使用, 运行`,
  runOrder: `运行, 执行`,
  generalTitle: `规则, 规范, 原则, 要求, 约定, 准则, 须知, 注意事项, 命令, 通用, 基本, 核心, 重要, 常用, 其他, 项目,
    开发, 代码, 编码, 风格, 必须, 遵守, 以下, [请与和的一二三四五六七八九十]`,

  // Commands
  lacking: `没有, 暂无`,
  via: `通过`,
  unsure: `(?:如需|如果|若)(?:添加|新增|引入)(?:自动化|单元)?测试`,
  atRoot: `(?:在|从)(?:仓库|项目)?根目录[下中]?`,
  anotherPlace: `目录, 子包`,
  aboutRunning: `运行, 执行, 命令`,
  allCommands: `命令`,
  qualifier: `[不别勿或除]`,

  // Filler
  decision: `(?:项目|团队|代码库)[^，。]{0,4}(?:规范|标准), [和与跟][^，。]{1,6}一致`,
  choosing: `用\\S{0,6} ?`,
  bestPractice: `的?最佳实践`,
  codeAtLarge: `代码, 实践`,
  boast: `[\\d一二三五十]+ ?[多余]?年(?:以上)?(?=的?\\S{0,6}经验)`,
  explanation: `即, 也就是, 例如, 比如, 具体`,
  referringBack: `它们, 这些, 这样, 否则`,
  conditionalLeadIn: `如果, [时前后][，：:]`,
  wordingSamples: `反例, 反面, 废话, 空话, 套话, 空泛, 空洞, 笼统, 措辞`,
  samples: `示例, 例子, 例如, 比如, 不要写, 避免`,
  features: `特性, 特点, 优势, 待办, (?:功能|用途|作用)[:：]?$`,

  // For `init`, `prompt`, `fix` and `trim`
  definition: `是一[个款]`,
  introTitle: `简介, 介绍, 概述`,
  generatedHeader: `^(?:[此本该]文件(?:由.{1,30}|[为是])?)?自动生成.{0,20}(?:请勿|不要|禁止).{0,4}(?:修改|编辑)`,
  fix: `修复, 修正`,
  fixSearch: `修复, 修正`,
  conflict: `冲突`,
};
