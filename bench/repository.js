// Repositories to time the program in: generated ones of any size, and clones.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export const CLI = path.resolve(import.meta.dirname, '../dist/agents-guard.cjs');
export const guard = (...args) => [process.execPath, CLI, ...args];
export const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'agents-guard-bench-')));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

/** No settings of the caller's, and no NODE_EXTRA_CA_CERTS, which would double the floor. */
export const env = { PATH: process.env.PATH, HOME: scratch, GIT_CONFIG_NOSYSTEM: '1', LANG: 'C.UTF-8' };
fs.writeFileSync(path.join(scratch, '.gitconfig'), '[user]\nname = Bench\nemail = bench@example.com\n[gc]\nauto = 0\n');

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const MANIFEST = {
  name: 'bench',
  scripts: { test: 'node --test', build: 'node build.js', spare: 'node spare.js' },
};
export const sourceFile = (index, groups = 100) => `src/area${index % groups}/part${index % 13}/file${index}.ts`;

export function instructions(lines, topic = 'Queue') {
  const rule = (index) =>
    `- ${topic} \`${topic.toLowerCase()}${index}\` is drained by worker ${index}${index % 5 ? ' alone' : '; check it with `npm run build`'}.\n`;
  return `# Bench\n\n- Tests: \`npm test\`\n- Sample data: \`make seed\`\n${times(lines - 3, rule).join('')}`;
}

export class Repository {
  constructor(dir) {
    this.dir = dir;
  }

  static generate({ files = 3000, groups = 100, lines = 100, nested = 0 } = {}) {
    const repository = new Repository(fs.mkdtempSync(path.join(scratch, 'repository-')));
    const group = (index) => ({
      id: `area${index}`,
      files: [`src/area${index}/**`],
      risks: [{ text: `a risk of area ${index}` }],
    });
    repository.git('init', '-q');
    repository.stage({
      'AGENTS.md': instructions(lines),
      'README.md': '# Bench\n',
      'package.json': MANIFEST,
      Makefile: 'seed:\n\t@echo seeded\n',
      '.agentsrc': { maxLines: lines + 20, maxBytes: 1e6 },
      '.agents/map.json': { groups: [...times(groups, group), { id: 'rest', files: ['*', 'modules/**'] }] },
      ...Object.fromEntries(
        times(nested, (index) => [
          `modules/m${index}/AGENTS.md`,
          instructions(20, `Topic${index}x`).replace(/^- (Tests|Sample).*\n/gm, ''),
        ]),
      ),
    });
    // One blob for all the sources keeps generation quick; the hook reads none of them.
    const blob = repository.git('hash-object', '-w', 'README.md').trim();
    const input = times(files, (index) => `100644 ${blob}\t${sourceFile(index, groups)}\n`).join('');
    execFileSync('git', ['update-index', '--index-info'], { cwd: repository.dir, env, input });
    repository.git('checkout-index', '--all', '--index', '--force');
    repository.git('commit', '-qm', 'start');
    repository.git('repack', '-adq');
    repository.install();
    return repository;
  }

  static committed(files) {
    const repository = new Repository(fs.mkdtempSync(path.join(scratch, 'repository-')));
    repository.git('init', '-q');
    repository.stage(files);
    repository.git('commit', '-qm', 'start');
    return repository;
  }

  static clone(source, commit = 'HEAD') {
    const repository = new Repository(fs.mkdtempSync(path.join(scratch, 'clone-')));
    repository.git('clone', '-q', '--shared', '--no-checkout', source, '.');
    repository.checkOut(commit);
    return repository;
  }

  /** A file that the source lacks, as in a partial clone, is left out. */
  checkOut(commit) {
    this.git('update-ref', '--no-deref', 'HEAD', commit);
    this.git('read-tree', '--reset', 'HEAD');
    spawnSync('git', ['checkout-index', '--all', '--index', '--force'], { cwd: this.dir, env });
    this.git('clean', '-qfd');
  }

  install() {
    execFileSync(process.execPath, [CLI, 'install'], { cwd: this.dir, env });
  }

  git(...args) {
    return execFileSync('git', args, { cwd: this.dir, env, encoding: 'utf8', maxBuffer: 1 << 30 });
  }

  /** A value is text, null to delete the file, or anything else as JSON. */
  stage(files) {
    for (const [file, content] of Object.entries(files)) {
      const target = path.join(this.dir, file);
      fs.mkdirSync(path.dirname(target), { recursive: true });
      if (content === null) fs.rmSync(target, { force: true });
      else fs.writeFileSync(target, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
    }
    const input = `${Object.keys(files).join('\n')}\n`;
    execFileSync('git', ['update-index', '--add', '--remove', '--stdin'], { cwd: this.dir, env, input });
  }
}
