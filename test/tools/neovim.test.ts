// The real Neovim, set up with the lines of docs/editors.md.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT, Project, scratchFolder } from '../support/project.js';
import { AGENTS, CHECK, RISK, SCRIPTS, SHOP } from '../support/shop.js';
import { TOOLS } from '../support/tools.js';

const NVIM = path.join(TOOLS, '.conda-nvim/bin/nvim');
const [, SETUP] = /```lua\n([^]*?)```/.exec(fs.readFileSync(path.join(PACKAGE_ROOT, 'docs/editors.md'), 'utf8'));
const RENAMED = { ...SHOP['package.json'], scripts: { ...SCRIPTS, 'test:e2e': undefined, e2e: SCRIPTS['test:e2e'] } };

const SESSION = `${SETUP}
local function wait(what, test) assert(vim.wait(60000, test, 20), 'never saw ' .. what) end
local function marks(count)
  wait(count .. ' marks', function() return #vim.diagnostic.get(0) == count end)
  return vim.tbl_map(function(mark)
    return mark.code .. ': ' .. vim.api.nvim_buf_get_text(0, mark.lnum, mark.col, mark.end_lnum, mark.end_col, {})[1]
  end, vim.diagnostic.get(0))
end
local function lenses()
  wait('a lens', function() return #vim.lsp.codelens.get({ bufnr = 0 }) > 0 end)
  return vim.tbl_map(function(each) return each.lens.command.title end, vim.lsp.codelens.get({ bufnr = 0 }))
end
local seen = {}

vim.cmd.edit('AGENTS.md')
seen.size = lenses()
vim.api.nvim_buf_set_lines(0, -1, -1, true, { '- 🚀 Run \`make coffee\`.' })
seen.typed = marks(1)
vim.api.nvim_buf_set_lines(0, -2, -1, true, {})
marks(0)

vim.fn.writefile(vim.split([[${JSON.stringify(RENAMED, null, 2)}]], '\\n'), 'package.json')
seen.renamed = marks(1)
vim.diagnostic.jump({ count = 1 })
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
marks(0)
vim.cmd.write()

vim.cmd.edit('src/cart/total.ts')
seen.notes = lenses()
io.stdout:write(vim.json.encode(seen))
`;

test.skipIf(!fs.existsSync(NVIM))(
  'Neovim marks what is typed and what changes on disk, repairs it, and shows notes',
  () => {
    const project = Project.committed(SHOP);
    expect(project.guard('install').code).toBe(0);
    const home = scratchFolder('nvim-');
    const session = path.join(home, 'session.lua');
    fs.writeFileSync(session, SESSION);
    const env = { XDG_STATE_HOME: home, XDG_CACHE_HOME: home, XDG_DATA_HOME: home };
    const result = project.run(NVIM, ['--clean', '--headless', '-l', session], { env });
    expect(result.code, result.output).toBe(0);
    expect(JSON.parse(result.stdout)).toEqual({
      size: ['7 of 120 lines'],
      typed: ['unknown-command: coffee'],
      renamed: ['unknown-command: test:e2e'],
      notes: [`risk: ${RISK}`, `check: ${CHECK}`],
    });
    expect(project.read('AGENTS.md')).toBe(AGENTS.replace('test:e2e', 'e2e'));
  },
);
