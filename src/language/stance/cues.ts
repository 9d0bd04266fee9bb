// The words by which a text takes a stance, in English, Chinese and Russian. Each list holds regular expressions,
// separated by commas and matched as whole words in any letter case. `§` stands for a code span, `…` for up to three
// words of any kind, and `~` for the rest of a Russian word.

export const CUES = {
  /** Denies what follows it in the clause. */
  negation: `never, not, no (?:need|longer|more|running|using), nor, neither, cannot, [a-z]+n't, dont, avoid(?:ing)?, stop (?:using|running), refrain,
    resist, (?:forbidden|prohibited|wrong|tempted|tempting) to, forbids?, prohibits?, bans?, disallows?,
    不要, 不得, 不能, 不可以?, 不应该?, 不准, 不许, 不用, 不必, 不需要?, 不再, 不是, 不建议, 不推荐, 不允许, 不支持, 不使用, 不运行,
    不执行, 不跑, 禁止, 严禁, 禁用, 勿, (?<![分区类级特识个性差告辨])别, 避免, 无需, 无须,
    не(?! [а-яё]+в(?:ши)? ), ни, нельзя, никогда, запрещ~, избега~`,
  /** Denies what follows it, in favour of something else. */
  comparison: `instead of, rather than, in place of, in favou?r of, as opposed to, unlike, § over, prefer … over,
    而非, 代替, 替代, 取代, вместо`,
  /** After a negation or a removal, it makes what follows a claim again: "never push without running X". */
  reversal: `without, forget(?:ting)?, skip(?:ping)?, omit, bypass, ignore, neglect, until, unless, before, after,
    except, other than, only, just, (?:generated|produced|created|written|built|managed|checked|enforced) (?:by|with|via|from),
    output of, (?:replaced|superseded) (?:by|with), (?:renamed|moved|changed) to, if, when, while, because, since,
    breaks?, fail(?:s|ing), 没有?(?:运行|执行|通过|跑), если, 忘记?, 跳过, 省略, 除非, 未, 改为, 改用, 更名为, без, не ~в(?:ши)?, заб[уы]~, пропуск~, пока, перед, после, кроме, только`,
  /** After a comma or "and", it starts a new clause. */
  restart: `use, run, prefer, call, try, execute, invoke, do, see, read, regenerate, rebuild, re-?run, rely, always,
    instead, just, please, then, you, we, it, it's, they, this, § (?:is|does|will|runs|handles),
    а, использу~, запус[кт]~, выполн~, нужно, надо, всегда, см`,
  /** It starts a new clause wherever it stands. */
  contrast: `but, however, whereas, otherwise, so(?! that), 但是?, 而是, 否则, но, однако, иначе`,
  /** It opens a clause that ends at the next comma, and takes its negation with it. */
  condition: `if, when, whenever, unless, since, because, as, once, while, for, to, after, before,
    если, когда, чтобы, для, после, перед`,
  running: `run(?:ning)?, us(?:e|ing), call(?:ing)?, execut(?:e|ing), invok(?:e|ing), try, type, do(?:ing)?, start,
    运行, 执行, 使用, 调用, 用, 跑, 做, запус[кт]~, использ~, выполн~, вызыва~, дела~`,
  /** An order whose object is something else than the thing, which is the means: "remove old files with X". */
  order: `remove, delete, clean, clear, prune, fix, find, install, list, check, detect, update, add, create, (?:re)?generate`,

  /** Shortly before a thing, it says that the thing is not there. */
  absenceBefore: `(?:there(?:'s| is| are| was)|has|have|with) no, no such, no longer, formerly, previously, used to,
    (?:not|n't|[a-z]+n't) (?:have|define|provide|contain|ship), (?:isn't|is not) an?, lacks?, removed, deleted, dropped,
    retired, deprecated, obsolete, (?:the )?(?:old|former), replace[sd], supersedes, renamed(?: from)?,
    (?:migrated|moved|switched)(?: away)? from, non-?existent, missing,
    (?<=\\()was, 没有(?!运行|执行|通过|跑), 不存在, 已?(?:移除|删除|废弃|弃用)了?的?, 旧的?, 原来的?, 原先的?, 以前的?, 不提供, 未提供, 未定义, 未配置, 暂无,
    нет, отсутству~, удал[её]н~, удалили, убрали, устаревш~, стар(?:ый|ая|ое|ую|ые|ого), ранее, раньше, бывш~`,
  /** Right after a thing, it says that the thing is not there. */
  absenceAfter: `(?:does not|doesn't|do not|don't|did not|didn't|won't|will not) (?:exist|work), no longer, no such,
    (?:not|isn't|aren't)(?: yet| currently| been)? (?:defined|available|configured|implemented|present|set up|wired(?: up)?|supported|provided|used|a thing|(?:an? )?(?:valid|real)|an? (?:script|target|command|task|recipe)),
    removed, deleted, dropped, retired, gone, deprecated, obsolete, renamed, replaced, superseded, missing, undefined,
    unavailable, absent, broken, became, now §, now (?:called|named),
    there(?:'s| is| are) (?:no such|none),
    并?不存在, 不可用, 不再, 无效, 没有(?:这|该|此|定义|配置), 尚?未(?:定义|配置|实现|提供), 已经?被?(?:移除|删除|废弃|弃用|失效|更名|改名|重命名|改为),
    нет(?= ?(?:$|[).;,]|в )),
    не (?:существу~|работа~|определ~|настро~|поддержива~|использу[ею]тся), отсутству~, удал[её]н~, устарел~, переименован~, замен[её]н~`,
  /** The same, unless a condition comes before the thing: "if X fails". */
  failureAfter: `(?:fails?|errors?)(?= ?(?:$|[).;]|here|because|with .?missing))`,
  /** Right after a thing, it forbids it. */
  banAfter: `forbidden, prohibited, banned, disallowed, discouraged, off[- ]limits, wrong, incorrect,
    (?:not|isn't|aren't|never) (?:allowed|permitted|recommended|needed|required),
    (?:must|should|may) ?(?:not|never|n't) be (?:run|used|called|executed),
    (?:never|do not|don't) (?:use|run|call|do)(?: (?:it|this|that|them|these|directly|here))*(?= ?(?:$|[).!;,—])),
    (?:avoid|never|don't|no|bad)(?: (?:it|this))?(?= ?(?:$|[).!;—])),
    被?禁止, 禁用, 不要(?:使用|运行|执行|用)(?! ?§), 错误(?=$|[)）。]), запрещ[её]н~, нельзя, не (?:использ|запуска)~(?! §)`,

  /** Anywhere in a sentence, it leaves open whether the thing is there. */
  hedge: `(?:if|when|where|once|as|whichever is) (?:available|present|defined|configured|applicable|provided|supported|added|implemented|set up|any),
    (?:if|when|where|once|whether|unless|provided|assuming) … (?:exists?|(?:is|are|it's|gets?) (?:available|present|defined|configured|provided|added|implemented|introduced|set up|scaffolded)),
    (?:if|when|where) (?:there is|there's) (?:one|an?), if you have (?:one|an?),
    (?:if|when|where|that|which) (?:it|they|(?:the|a|this|your) (?:project|repo|repository|package|workspace|module|service|app)) (?:has|have|defines?|provides?|uses?|supports?|exposes?),
    (?:document|expose|wire|surface) (?:it|them),
    or (?:the |an? |its |your )?(?:[a-z'-]+ )?(?:equivalent|similar), or whatever, whichever, depending on the (?:project|stack|repo),
    (?:may|might) not (?:exist|be), not yet, to be (?:added|created|defined|implemented|written), coming soon, tbd,
    (?:will|would|should) be (?:added|created|introduced|available), in the future, eventually, \\((?:planned|future|todo|proposed)\\),
    (?:如果|若|如)…(?:存在|可用|已配置|有的话|定义了|配置了|提供了), 如有, 若有, 如果有, 或类似, 或等效, 待(?:添加|实现|补充|创建), 计划中, 尚未, 将来, 未来,
    если … (?:есть|имеется|существу~|доступ~|настроен~|определ[её]н~), при наличии, или аналог~, планиру~, в будущем, пока не`,
  /** Shortly before a thing, it says that the thing is a guess, or yet to be made. */
  hedgeBefore: `maybe, perhaps, probably, possibly, typically, usually, commonly, might, could, would, planned, proposed,
    todo, plan to, going to, (?:add|adding|create|creating|introduce|introducing|define|expose|implement|provide) an?,
    consider adding, suggest(?:ed)?, expose, wire (?:it |them )?(?:up |in )?(?:as|to|into),
    可能, 通常, 计划, 新增, 添加, 建议添加, возможно, обычно, добав~`,
  example: `e\\.?g\\.?, for example, for instance, (?<![a-z] )examples?, such as, (?<!you |you'd |would )like, say(?=,), imagine, suppose,
    例如, 比如, 譬如, 诸如, 示例(?=[:：]|$), 举例, 类似, (?<![假例比])如(?![果下需有何上]), например, напр\\., (?<![а-я] )примеры?, вроде, типа, так(?:ие|их|ой) как`,
  /** The sentence is about another code base. */
  foreign: `(?:in|inside|from|within|for|of) (?:the |a |an |each |that |any )?(?:generated|scaffolded|downstream|upstream|consuming|consumer|sibling|other|another|separate|external|user's|users'|their|host|target|parent|new|cloned)(?: [a-z-]+)? (?:projects?|repos?|repositor(?:y|ies)|checkouts?|apps?|applications?|sites?),
    (?:generated|scaffolded|downstream|consumer|consuming) (?:projects?|repos?|apps?), in your own (?:project|repo|app),
    (?:in|inside|from) the (?!(?:same|main|current|whole|entire|git|local|root|source|this|full) )[a-z§][\\w./-]* (?:repo|repository|checkout)(?! root|'s),
    (?:in|inside|within) (?:the|a|that) (?:[a-z§]+ )?(?:container|vm|pod|chroot), on the (?:remote )?server,
    生成的项目, 其他(?:项目|仓库), 另一个(?:项目|仓库), 下游项目, 容器[内中里],
    в (?:друго|сгенерированно|соседне)~ (?:проект|репозитори)~, (?:внутри|в) контейнер[ае]`,
  /** The command is for whichever package one is working in. */
  anyPackage: `(?:each|every|any|individual|specific|relevant|affected|respective|changed|that) (?:sub-?)?(?:package|workspace|app|service|module|project|crate|plugin|library|example)s?,
    per[- ](?:package|workspace|app|service|module), (?:package|workspace|service|module|app)(?:'s)?[- ](?:dir|directory|directories|folder|level|specific|local),
    (?:in|inside|within|from) (?:a|the) (?:package|service|module), 各个?(?:包|子项目|模块), 每个(?:包|子项目|模块), 子包, 对应的?(?:包|目录),
    кажд~ (?:пакет|модул|сервис)~, (?:папк|каталог|директори)~ пакета`,

  /** As a heading or a label, these say how to take all that stands under it. */
  wrongLabel: `bad, wrong, incorrect(?:ly)?, anti-?patterns?, invalid, broken, 错误(?:示例|做法|用法|写法|的)?, 反例, 反模式,
    плохо, неправильно, неверно`,
  banLabel: `don'?ts, do nots?, never, avoid, forbidden, prohibited, banned, disallowed, denied, not allowed, not to (?:do|run|use),
    must not, do not, don't, not, instead of, 禁止(?:事项|操作|命令|行为)?, 禁用, 严禁, 不要, 避免, запрещ~, запреты, нельзя, не делать`,
  absenceLabel: `removed, deprecated, obsolete, retired, old, former(?:ly)?, previous(?:ly)?, was, before, no longer [a-z]+,
    changelog, 已?(?:移除|删除|废弃|弃用), 旧, 以前, удал[её]н~, устаревш~, было, раньше`,
  hedgeLabel: `planned, future, proposed, proposals?, roadmap, todos?, upcoming, ideas, suggested, wish ?list, intended,
    计划, 规划, 待办, 未来, планы`,
  rightLabel: `do(?! not)(?:'?s)?, good, correct, right, always, instead(?! of), use, prefer(?:red)?, recommended, allowed, new, now, after,
    正确(?:示例|做法|用法)?, 推荐, 必须, правильно, хорошо, стало`,
  /** Words that a label may hold besides its cue, and that may stand between a thing and what is said of it. */
  padding: `the, a, an, any, of, all, this, that, these, those, it, they, which, following, what, things?, to, way, ways,
    is, are, was, were, has, have, had, been, will, be, both, also, now, currently, strictly, intentionally, simply, ever, here, itself, and, or,
    scripts?, targets?, commands?, tasks?, recipes?, alias(?:es)?, files?, folders?, director(?:y|ies), usage, examples?,
    actions?, practices?, patterns?, operations?, work, features?, improvements?, enhancements?, names?, §,
    以下, 下列, 这些, 这个, 该, 此, 的, 是, 均, 都, 和, 或, 目前, 当前, 命令, 脚本, 目标, 文件, 目录, 方式, 做法, 功能,
    так~, эт~, он[аои]?, был[аои]?, больше, уже, пока, здесь, и, или, следующ~, команд~, скрипт~, цел[ьи], файл~, что`,
} as const;

export const WRONG_MARKS = '❌❎✗✘✖🚫⛔👎';
export const RIGHT_MARKS = '✅✓✔👍';
