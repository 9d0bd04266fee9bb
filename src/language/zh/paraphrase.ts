import type { Paraphrase } from '../lists/paraphrase.js';
import { INVERTING } from './negations.js';

export const paraphrase: Paraphrase = {
  negation: INVERTING,
  urging: `(?:别|不要)忘[了记]?, 千万(?=[不别要]), ^(?:重要|注意)(?=[:：])`,
  padding: `必须, 务必, 一定要, 应该, 应当, 总是, 始终, 永远, 记得, 需要, 一律, 一下, (?<![按所无必供])需(?![求]), [请請](?!求),
    [要的了都]`,
  synonyms: {
    修改: '改动, 更改, 编辑, 变更',
    删除: '移除, 删掉',
    运行: '执行, 跑',
    前: '[之以]前',
    后: '[之以]后',
    使用: '(?<![\\u4E00-\\u9FFF])用(?![户例于途法])',
    手动: '手工',
    ' tab ': '制表符',
    '': '完(?![成整全善毕])(?=[^，。]{0,12}后), (?<![存所现正])在(?=[^，。]{1,12}[前后时])',
  },
  alternatives: {
    indentation: '空格',
    language: '英文 英语 中文 俄语',
    switching: '启用 禁用 开启 关闭',
    paths: '绝对 相对',
  },
  words: {
    function: `文件 手动 直接 均 在 和 与 或 并 把 将 对 是 有 前 后 时 若 如果 中 里 到 用 使用 再 先 就 也 还 过 完 所有 每次 进行`,
    file: '文件',
    beforeChoice: '使用 用 以',
    every: '每次 均 先',
    all: '所有',
    any: '任何',
    use: '使用',
    conjunction: '和 或 与 并',
  },
};
