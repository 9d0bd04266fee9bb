import type { Signposts } from '../lists/signposts.js';

/** Common traditional characters. The cues below have only their simplified forms. */
export const TRADITIONAL = /[這為與對開關測檔專]/;

export const signposts: Signposts = {
  topics: {
    contents: { title: /^目录$/ },
    safety: { title: /^安全|红线|禁止|严禁|铁律|硬约束|必读|最高优先级|边界|(?:提交|完成|交付)前/ },
    pitfalls: { title: /安全|必须|坑点|强制|注意事项|陷阱|踩坑|不变量|已知(?:问题|限制)/ },
    commands: { title: /^(?:其他|其它|更多)命令$/, when: '需要这里没有列出的命令时' },
    everyday: { title: /命令|^(?:运行|构建)(?!.*(?:部署|发布))|快速(?:开始|启动|上手)/ },
    troubleshooting: { title: /排查|排错|故障排除|^调试/, when: '遇到原因不明的故障时' },
    release: { title: /(?:发布|发版|部署|上线)(?:流程|步骤|指南|说明|规范|(?:检查)?清单)?$/, when: '发布或部署之前' },
    testing: { title: /^(?:编写|单元|集成)?测试(?:策略|规范|指南|约定)?$/ },
    git: { title: /^(?:Git ?)?提交(?:信息|消息)?(?:规范|格式|约定)$/i, when: '提交代码或发起 PR 之前' },
    style: { title: /(?:代码|编码)(?:风格|规范|约定)|命名|注释/ },
    setup: { title: /环境(?:搭建|准备|配置|要求)|^安装|^开发环境$/, when: '搭建开发环境时' },
    stack: { title: /技术栈|技术选型/ },
    dependencies: { title: /^依赖(?:管理|更新|升级)$/, when: '添加或升级依赖之前' },
    database: { title: /数据库/, when: '改动数据库之前' },
    ci: { title: /持续集成|流水线/, when: 'CI 失败或需要修改 CI 时' },
    structure: {
      title: /(?:目录|项目|仓库|代码|文件|模块)结构|模块索引|文件清单|(?:关键|核心|重要)文件/,
      when: '查找代码或了解项目结构时',
    },
    architecture: {
      title: /^(?:项目|系统|整体|技术|核心)?架构(?:设计|总览|概览|概述|说明|与.{1,4})?$/,
    },
    api: { title: /^(?:API ?)?(?:接口|端点|路由)(?:列表|文档|说明|概览)?$/, when: '调用或修改接口之前' },
    configuration: { title: /环境变量|^配置(?:文件|说明|项)?$/, when: '查找或修改配置时' },
    examples: { title: /^(?:使用|代码)?示例$/, when: '需要示例时' },
    links: { title: /^(?:参考(?:资料|资源|链接)|相关(?:资源|链接))$/, when: '需要更多资料时' },
    history: { title: /^(?:变更记录|更新(?:日志|记录)|版本历史)$|路线图$|新特性$/, when: '需要了解项目的背景或计划时' },
    recipes: { title: /^常见(?:开发)?任务$|^扩展指南$|^(?:如何)?(?:添加|新增)/, when: '新增功能之前' },
    documents: { title: /^文档(?:编写)?规范/, when: '编写文档之前' },
    skills: { title: /^(?:可用)?技能/, when: '选用技能或工具时' },
    overview: { title: /^(?:项目|仓库)?(?:概述|简介|概览|愿景|定位|背景|介绍|目标)/ },
    conduct: { title: /沟通|协作|技能|角色|工作流|指引|智能体|原则|文档|语言|\bAI\b|Agent|Claude|Codex/i },
  },
  warning: /^[^\p{L}]*(?:重要|警告|切记)[^\p{L}]|务必|硬性|强制性|每次.{0,12}必须|必读/u,
  emphasis: /严禁|不得|禁止|绝不|切勿|绝对不|不允许|不许|(?<![\p{L}])不要/u,
  order: /必须|应该|应当|请(?!求)|务必|优先(?!级)|保持|确保|一律|遵循|尽量/,
  conduct: /用户(?:明确|要求|确认|同意)|询问|回复|提交|推送|评审|审查|任务|计划|会话|技能/,
  programming: /代码|函数|组件|模块|接口|类型|数据|页面|请求|缓存|异常|错误|字段|变量|服务|状态|路由|渲染|日志|配置/,
  git: /提交|推送|分支/,
  beyondCode: /提交|推送|密钥|凭据|生产|线上|用户(?:明确|要求|确认|同意)|询问|每次任务|必须.{0,4}测试/,
  reference: /(?:见|参考)(?:[上下][文方面]的?)?\P{L}{0,3}¤|¤\P{L}{0,3}(?:章节|一节)/u,
  rules: /规范|规则|约定|原则|准则|守则|约束|最佳实践/,
  style: /规范|约定|最佳实践/,
  backward: /^\P{L}*(?:这|以上|上述|否则|例外)/u,
  vague: /常见|模式|概念|工作流程?|流程|任务|参考|资料|示例|指南|说明|关键/g,
  whenDoing: (title) =>
    /^(?:如何|添加|新增|创建)[^的]+(?:的(?:标准)?(?:流程|步骤))?$/.test(title)
      ? `${title.replace(/^如何|的?(?:标准)?(?:流程|步骤)$/g, '')}之前`
      : undefined,
  whenChanging: (files, reach) =>
    `修改${files.length > 0 ? ` ${files.join('、')} ${reach === 'code' ? '等处' : '中'}的` : ''}${reach === 'tests' ? '测试' : '代码'}时`,
  pointer(whens, path, parts) {
    const titles = parts.map((part) => part.replace(/ \((.+)\)/, '（$1）').replaceAll(', ', '、'));
    return `${whens.join('，或')}，先阅读 ${path}${parts.length > 0 ? `。其中有：${titles.join('；')}` : ''}。`;
  },
  pointersTitles: ['按需阅读', '专题文档'],
  see: (path) => `详见 ${path}。`,
  documentTitle: (family, name) =>
    name === 'codebase'
      ? '代码指南'
      : {
          architecture: '架构',
          development: '开发指南',
          conventions: '开发规范',
          testing: '测试',
          contributing: '提交与协作',
        }[family],
};
