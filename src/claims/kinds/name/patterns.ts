// How a line of code declares a name, by language. Only what the repository itself makes up belongs here: a call, an
// import or a key handed to a library is someone else's name.
import type { Sort } from './name.js';

export interface Pattern {
  /** Its first group that matches is the name. A global one may find several in a line. */
  line: RegExp;
  noun: string;
  /** `symbol` unless given. */
  sort?: Sort;
  /** What the nearest line above that is not indented must match. */
  within?: RegExp;
  /** What the line before must match, or must not. */
  after?: RegExp;
  notAfter?: RegExp;
  /** What the file's path must match. */
  path?: RegExp;
}

const CLI_FILE = /cli|cmd|command|main|manage|args/i;
const ENV = 'environment variable';
const flag = (line: RegExp, more?: Partial<Pattern>): Pattern => ({ line, noun: 'flag', sort: 'flag', ...more });
const task = (line: RegExp): Pattern => ({ line, noun: 'task', sort: 'task' });
const subcommand = (line: RegExp, more?: Partial<Pattern>): Pattern => ({
  line,
  noun: 'subcommand',
  sort: 'subcommand',
  ...more,
});

const JAVASCRIPT: Pattern[] = [
  { noun: 'function', line: /^\s*(?:(?:export|default|async) )*function[ *]+(\w+)/ },
  { noun: 'class', line: /^\s*(?:(?:export|default|abstract) )*class (\w+)/ },
  { noun: 'type', line: /^(?:export )?(?:(?:interface|(?:const )?enum) (\w+)|type (\w+) ?[<=])/ },
  { noun: 'constant', line: /^(?:export )?(?:const|let|var) (\w+)\b(?!.*\b(?:require|import)\()/ },
  { noun: 'function', line: /^(?:module\.)?exports\.(\w+) =/ },
  {
    noun: 'member',
    line: /^\s+(?:(?:public|private|protected|static|async|readonly|abstract) )+(\w+)\??(?:[(<:]| =)/,
    within: /\bclass /,
  },
  { noun: 'method', line: /^(?: {2}| {4}|\t)(?:get )?(\w+)\([^()]*\)(?:: [^=]+)? \{$/, within: /\bclass / },
  { noun: 'field', line: /^\s+(?:readonly )?(\w+)\??[:(]/, within: /^(?:export )?(?:interface|type) / },
  { noun: 'constant', line: /^\s+(\w+)(?: =|,|$)/, within: /^(?:export )?(?:const )?enum / },
  { noun: 'field', line: /^\s+(\w+): (?:z|v|Joi|yup)\./ },
  { noun: 'tool', line: /\.(?:registerTool|tool)\(["'](\w+)["']/ },
  { noun: ENV, line: /\b[eE]nv(?:\.|\[["']|\.get\(["'])([A-Z][A-Z\d]*_\w+)\b(?!["']?\]? = )/g },
  flag(/(?:\.option|\.requiredOption|new Option)\(["'`](?:-\w,? )?--([\w-]+)/g),
  flag(/\.option\(["']([a-z][\w-]+)["'], *\{/),
  subcommand(/(?:\.command|new Command)\(["'`]([a-z][\w:-]*)/),
];

const PYTHON: Pattern[] = [
  { noun: 'function', line: /^\s*(?:async )?def (?!__)(\w+)/, notAfter: /@(?:\w+\.)?override/ },
  { noun: 'class', line: /^\s*class (\w+)/ },
  { noun: 'constant', line: /^(?!__)(\w+)(?:: [^=]+)? = / },
  { noun: 'field', line: /^ {4}(?:(\w+): \S|([A-Z_\d]+) = |(\w+) = [\w.]*(?:Field|[Cc]olumn)\()/, within: /^class / },
  { noun: ENV, line: /(?:getenv\(|environ\.get\(|environ\[|\benv(?:var=|\(|\.\w+\())["']([A-Z]\w+)["'](?!\] = )/ },
  flag(/(?:add_argument|[aA]ddoption|[oO]ption)\(.{0,40}?["']--([\w-]+)/),
  flag(/^\s+["']--([\w-]+)["'],$/, { after: /(?:add_argument|[aA]ddoption|[oO]ption)\($/, path: CLI_FILE }),
  subcommand(/(?:add_parser|\.command|\.group|\.add_typer)\((?:\w+, )?(?:name=)?["']([a-z][\w:-]*)["']/),
  subcommand(/^(?:async )?def (\w+)/, { after: /^@.*\b(?:command|group)\b(?!\(["']|\(name)/, path: CLI_FILE }),
];

const GO: Pattern[] = [
  { noun: 'function', line: /^func (?:\([^)]*\) )?(\w+)/ },
  { noun: 'type', line: /^type (\w+)/ },
  { noun: 'constant', line: /^(?:const|var) (\w+)/ },
  { noun: 'constant', line: /^\t(\w+)(?: |$)/, within: /^(?:const|var) \(/ },
  { noun: 'field', line: /^\t(\w+)[ (]/, within: /^type / },
  { noun: 'key', line: /`.*\b(?:yaml|toml|mapstructure|koanf):"(\w+)/ },
  { noun: ENV, line: /(?:\b\w*[eE]nv\w*\(|\benv(?:config)?:)"([A-Z][A-Z\d]*_\w+)(?<!Setenv\("\w+)/ },
  flag(
    /(?:[fF]lags?(?:\(\))?|\bfs)\.(?:String|Bool|U?[iI]nt|Float|Duration|Count|Var)\w*\((?:&?[\w.]+, )?"([a-z][\w-]+)"/,
  ),
  subcommand(/\bUse: +"([a-z][\w:-]*)/),
  subcommand(/^\s+Name: +"([a-z][\w:-]*)"/, { after: /\bCommand\{$/, path: CLI_FILE }),
];

const RUST: Pattern[] = [
  // A function in `impl Trait for Type` has the trait's name.
  {
    noun: 'function',
    line: /^\s*(?:(?:pub(?:\(\w+\))?|const|async|unsafe) )*fn (\w+)/,
    within: /^(?!impl\b.* for |mod tests)/,
  },
  { noun: 'type', line: /^(?:pub(?:\(\w+\))? )?(?:struct|enum|trait|type|union) (\w+)/ },
  { noun: 'constant', line: /^\s*(?:pub(?:\(\w+\))? )?(?:const|static) (\w+):/ },
  { noun: 'macro', line: /^macro_rules! (\w+)/ },
  { noun: 'field', line: /^ {4}(?:pub(?:\(\w+\))? )?(\w+)(?:: |,|\(| \{| =)/, within: /^(?:pub\S* )?(?:struct|enum) / },
  { noun: ENV, line: /(?:\bvar(?:_os)?\(|env!\(|\benv = )"([A-Z]\w+)"/ },
  flag(/\blong(?: = |\()"([\w-]+)"/),
  flag(/^\s+(?:pub(?:\(\w+\))? )?(\w+): /, { after: /#\[(?:arg|clap|structopt)\(.*\blong\b(?! =)/, path: CLI_FILE }),
  subcommand(/^ {4}([A-Z]\w*)(?:,|\(| \{)/, { within: /\benum \w*(?:[cC]ommands?|Cmd)\b/ }),
];

const JVM: Pattern[] = [
  { noun: 'class', line: /^\s*(?:[a-z]+ )*(?:class|@?interface|enum|record|object|typealias) ([A-Z]\w*)/ },
  { noun: 'function', line: /^\s*(?:(?!override)[a-z]+ )*fun (?:<[^>]*> )?(?:[\w<>?]+\.)?(\w+)/ },
  { noun: 'method', line: /^\s*(?:public|protected|private|static) [\w<>[\]?,. ]+ (\w+)\(/, notAfter: /@Override/ },
  { noun: 'constant', line: /\b(?:const val|static final [\w<>[\]?,. ]+) (\w+) ?[:=]/ },
  { noun: ENV, line: /\bgetenv\("([A-Z]\w+)"/ },
  flag(/(?:@Option\(|\boption\().{0,40}?"--([\w-]+)/),
  subcommand(/@Command\(name = "([a-z][\w:-]*)/),
];

const CSHARP: Pattern[] = [
  { noun: 'class', line: /^\s*(?:[a-z]+ )*(?:class|interface|enum|struct|record) ([A-Z]\w*)/ },
  {
    noun: 'member',
    line: /^\s*(?:public|protected|internal|private) (?!.*\boverride )[\w<>[\]?,. ]+ (\w+)(?:<[\w, ]+>)?(?:\(| \{| =)/,
  },
  { noun: ENV, line: /\bGetEnvironmentVariable\("([A-Z]\w+)"/ },
  flag(/\b(?:Command)?Option\b.{0,60}?["|]--([\w-]+)/),
  subcommand(/(?:new Command|\[Verb|AddCommand<\w+>)\("([a-z][\w:-]*)/),
];

const RUBY: Pattern[] = [
  { noun: 'method', line: /^\s*def (?:self\.)?(\w+)/ },
  { noun: 'class', line: /^\s*(?:class|module) (?:\w+::)*([A-Z]\w*)/ },
  { noun: 'constant', line: /^\s*([A-Z]\w+) = / },
  { noun: 'method', line: /^\s*(?:attr_\w+|scope) :(\w+)/ },
  { noun: ENV, line: /\bENV(?:\[|\.fetch\()["']([A-Z]\w+)["'](?!\] = )/ },
  flag(/\.on\(.{0,10}?["']--([\w-]+)/),
  subcommand(/^\s*desc ["']([a-z][\w:-]*)[^"']*["'], /),
  task(/^\s*(?:(?:multi)?task|namespace)[ (]+[:"']?([\w-]+)/),
];

const PHP: Pattern[] = [
  { noun: 'function', line: /^\s*(?:[a-z]+ )*function &?(?!__)(\w+)/, notAfter: /#\[\\?Override/ },
  { noun: 'class', line: /^\s*(?:(?:final|abstract|readonly) )*(?:class|interface|trait|enum) (\w+)/ },
  { noun: 'constant', line: /^\s*(?:[a-z]+ )*const (?:\w+ )?(\w+) =|\bdefine\(["'](\w+)/ },
  { noun: ENV, line: /(?:\b(?:get)?env\(|\$_ENV\[)["']([A-Z]\w+)["']/ },
  flag(/->addOption\(["']([\w-]+)/),
  subcommand(/(?:AsCommand\((?:name: )?|\$(?:signature|defaultName) = )["']([a-z][\w:-]*)/),
];

const GRADLE: Pattern[] = [
  task(/\b(?:tasks\.(?:register|create)|task)(?:<[\w.]+>)?[ (]+["']?([a-z][\w-]*)/),
  task(/\bval (\w+) by tasks\.(?:registering|creating)/),
];

const SHELL: Pattern[] = [
  { noun: 'function', line: /^(?:function )?(\w+) ?\(\) ?\{/ },
  { noun: ENV, line: /\$\{([A-Z][A-Z\d]*_\w+):?[-=?]/ },
];

const KEYS: Pattern[] = [{ noun: 'key', line: /^\s*"?(?:[\w-]+\.)*(\w+)"? ?[:=]/ }];

/** By the file's path. The first that fits decides. */
export const LANGUAGES: readonly (readonly [RegExp, readonly Pattern[]])[] = [
  [/\.(?:[cm]?[jt]sx?|vue|svelte)$/, JAVASCRIPT],
  [/\.py$/, PYTHON],
  [/\.go$/, GO],
  [/\.rs$/, RUST],
  [/\.gradle(?:\.kts)?$/, GRADLE],
  [/\.(?:java|kt)$/, JVM],
  [/\.cs$/, CSHARP],
  [/(?:\.rb|\.rake|Rakefile)$/, RUBY],
  [/\.php$/, PHP],
  [/\.(?:ba)?sh$/, SHELL],
  [/(?:^|[/.])env\.(?:\w+\.)?(?:example|sample|template|dist)$/, [{ noun: ENV, line: /^(?:export )?([A-Z]\w+)=/ }]],
  [
    /(?:config|settings)[.-](?:example|sample|defaults?)\.(?:ya?ml|toml|json)$|(?:^|\/)config\.(?:ya?ml|toml)\.\w+$/,
    KEYS,
  ],
  // The settings in a hidden folder, such as .cargo/config.toml, are a tool's.
  [
    /^(?!(?:.*\/)?\.)(?:.*\/)?(?:config\/[\w.-]+|config|(?:app)?settings|application)\.(?:ya?ml|toml|json|ini|properties)$/,
    KEYS,
  ],
];
