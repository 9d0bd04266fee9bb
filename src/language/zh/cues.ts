import type { Cues } from '../cue-lists.js';

export const cues: Partial<Cues> = {
  // Grammar
  conjunction: `和, 或`,
  none: `无(?= ?$)`,
  backReference: `该, 此, 这`,
  request: `请, 应, 改用`,
  following: `以下, 下列`,

  // Paths
  handling: `编辑, 修改, 改动, 更改, 删除`,
  making: `创建, 新建, 生成, 输出, 新增, 实现, 命名为`,
  target: `输出到, 保存[到在为至], 写入到?, 生成[到在于], 复制[到为]`,
  local: `运行时, 可选, 不提交`,
  generated: `自动生成, 自动创建`,
  outputs: `生成, 输出, 创建, 产物`,
  elsewhere: `该仓库`,
  history: `变更记录, 更新日志, 更新记录`,
  otherName: `分支, 前缀, 路由, 命名`,
  callable: `技能, 代理, 智能体, 命令`,
  pointing: `见, 参考, 阅读, 查阅`,
  folderBefore: `目录`,
  folderAfter: `目录, 文件夹`,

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
};
