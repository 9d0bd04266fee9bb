/** The usual sections of an instruction file, and the words of a lesson that belongs in each. */
export const TOPICS: readonly { title: RegExp; lesson: RegExp }[] = [
  {
    title: /\b(?:commands?|scripts|tasks)\b|命令|脚本|команд/i,
    lesson:
      /^(?!never|do not|don't).*(?:(?:\brun|运行|执行|запус\S*) ?`|`(?:npm|pnpm|yarn|bun|npx|make|just|task|cargo|go|uv|poetry|composer|deno) )/i,
  },
  {
    title: /\btest|测试|тест/i,
    lesson:
      /\b(?:tests?|testing|specs?|mock\w*|fixtures?|snapshots?|flaky|coverage|e2e|pytest|vitest|jest)\b|测试|用例|тест/i,
  },
  {
    title: /\b(?:git|commits?|pull requests?|prs?|branch\w*|version control)\b|提交|分支|коммит|ветк/i,
    lesson:
      /\b(?:git|commits?|push\w*|branch\w*|rebas\w+|squash\w*|merg\w+|pull requests?|prs?)\b|提交|分支|推送|合并|коммит|ветк/i,
  },
  {
    title: /\b(?:style|naming|formatting|cod(?:e|ing) conventions)\b|风格|命名|стил/i,
    lesson:
      /\b(?:indent\w*|nam(?:e|es|ed|ing)|quotes|semicolons?|imports?|exports?|comments?|\w+_?case|types?)\b|命名|缩进|注释|отступ|именов|комментари/i,
  },
  {
    title: /\b(?:security|secrets?)\b|安全|безопасн/i,
    lesson: /\b(?:secrets?|tokens?|passwords?|credentials?|api keys?)\b|密钥|密码|секрет|парол|токен/i,
  },
  {
    title: /\b(?:environment|set-?up|install\w*|configuration|prerequisites)\b|环境|安装|配置|окружени|установк/i,
    lesson: /\.env\b|\b(?:env|environment|install\w*|docker|ports?)\b|环境|安装|端口|окружени|установ/i,
  },
  {
    title: /\b(?:database|db|migrations?|schema)\b|数据库|迁移|баз[аы] данных|миграци/i,
    lesson: /\b(?:database|db|migrat\w+|schema|sql|columns?|tables?)\b|数据库|迁移|миграци|таблиц/i,
  },
  {
    title: /\b(?:releas\w+|deploy\w*|publish\w*)\b|发布|部署|релиз|деплой/i,
    lesson: /\b(?:releas\w+|deploy\w*|publish\w*|changelog|changesets?)\b|发布|部署|上线|релиз|деплой/i,
  },
];
