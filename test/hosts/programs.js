// How each agent program is pointed at the mock model, with telemetry and updates off, and the tool calls with which it
// reads and edits a file.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline';

const KEY = 'dummy';
const PROMPT = 'Go on.';
const CODEX_ONLINE_FEATURES = [
  'apps',
  'plugins',
  'remote_plugin',
  'api_key_model_discovery',
  'daemon_auto_start',
  'daemon_updates',
  'in_app_updates',
  'workspace_dependencies',
];

function write(file, content) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

/** Adds the entry that docs/agents.md gives. */
const mcpIn = (name) => (project) => {
  const file = path.join(project, name);
  const settings = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : {};
  write(
    file,
    JSON.stringify({ ...settings, mcpServers: { 'agents-guard': { command: 'git', args: ['agents-guard', 'mcp'] } } }),
  );
};

/** The hooks that Codex finds, with the hashes that it records when a user trusts them in /hooks. */
async function codexHooks(project, env) {
  const server = spawn('codex', ['app-server'], {
    cwd: project,
    env,
    stdio: ['pipe', 'pipe', 'ignore'],
    timeout: 60_000,
  });
  const send = (message) => server.stdin.write(`${JSON.stringify(message)}\n`);
  send({ id: 1, method: 'initialize', params: { clientInfo: { name: 'test', version: '1' } } });
  send({ id: 2, method: 'hooks/list', params: { cwds: [project] } });
  for await (const line of readline.createInterface(server.stdout)) {
    const { id, result } = JSON.parse(line);
    if (id !== 2) continue;
    server.stdin.end();
    return result.data[0].hooks;
  }
  throw new Error('Codex did not list its hooks.');
}

export const PROGRAMS = {
  claude: {
    package: '@anthropic-ai/claude-code@2.1.358',
    // It puts the program in place, from a package that is already there.
    installScript: '@anthropic-ai/claude-code/install.cjs',
    registerMcp: mcpIn('.mcp.json'),
    mcpSign: /mcp__agents-guard__learn/,
    compactsAt: 990_000,
    shell: (command) => ({ name: 'Bash', input: { command } }),
    read: (file) => ({ name: 'Read', input: { file_path: file } }),
    edit: (file, from, to) => ({ name: 'Edit', input: { file_path: file, old_string: from, new_string: to } }),
    start: ({ url }) => ({
      args: ['-p', PROMPT, '--permission-mode', 'acceptEdits'],
      env: {
        ANTHROPIC_BASE_URL: url,
        ANTHROPIC_API_KEY: KEY,
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
        CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: '1',
        DISABLE_AUTOUPDATER: '1',
        DISABLE_ERROR_REPORTING: '1',
        DISABLE_TELEMETRY: '1',
      },
    }),
  },
  codex: {
    package: '@openai/codex@0.177.3',
    registerMcp: (project) =>
      write(
        path.join(project, '.codex/config.toml'),
        '[mcp_servers.agents-guard]\ncommand = "git"\nargs = ["agents-guard", "mcp"]\n',
      ),
    // It names the server, and leaves the model to search for the tools.
    mcpSign: /Call `read` before you edit files/,
    compactsAt: 260_000,
    shell: (cmd) => ({ name: 'exec_command', input: { cmd } }),
    read: (file) => ({ name: 'exec_command', input: { cmd: `sed -n 1,200p ${file}` } }),
    edit: (file, from, to) => ({
      name: 'apply_patch',
      input: `*** Begin Patch\n*** Update File: ${file}\n@@\n-${from}\n+${to}\n*** End Patch\n`,
    }),
    async start({ url, home, project, env }) {
      const config = [
        'model = "gpt-5.5"',
        'model_provider = "mock"',
        'check_for_update_on_startup = false',
        'web_search = "disabled"',
        'analytics.enabled = false',
        'feedback.enabled = false',
        'otel.metrics_exporter = "none"',
        ...CODEX_ONLINE_FEATURES.map((feature) => `features.${feature} = false`),
        '[model_providers.mock]',
        'name = "mock"',
        `base_url = "${url}/v1"`,
        'env_key = "MOCK_KEY"',
        `[projects."${project}"]`,
        'trust_level = "trusted"',
      ];
      write(path.join(home, '.codex/config.toml'), `${config.join('\n')}\n`);
      for (const { key, currentHash } of await codexHooks(project, env)) {
        const trust = `[hooks.state."${key}"]\ntrusted_hash = "${currentHash}"\n`;
        fs.appendFileSync(path.join(home, '.codex/config.toml'), trust);
      }
      return { args: ['exec', '--sandbox', 'workspace-write', PROMPT], env: { MOCK_KEY: KEY } };
    },
  },
  gemini: {
    package: '@google/gemini-cli@0.72.0',
    registerMcp: mcpIn('.gemini/settings.json'),
    mcpSign: /agents-guard_+learn/,
    compactsAt: 600_000,
    // It compacts only what came before the user's last prompt.
    secondPrompt: ['--resume', 'latest'],
    shell: (command) => ({ name: 'run_shell_command', input: { command } }),
    read: (file) => ({ name: 'read_file', input: { file_path: file } }),
    edit: (file, from, to) => ({
      name: 'replace',
      input: { file_path: file, instruction: 'Change the line.', old_string: from, new_string: to },
    }),
    start({ url, home, project }) {
      const settings = {
        security: { auth: { selectedType: 'gemini-api-key' } },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        telemetry: { enabled: false },
        privacy: { usageStatisticsEnabled: false },
      };
      write(path.join(home, '.gemini/settings.json'), JSON.stringify(settings));
      write(path.join(home, '.gemini/trustedFolders.json'), JSON.stringify({ [project]: 'TRUST_FOLDER' }));
      return {
        // With nobody to ask, it offers only the tools that are allowed beforehand.
        args: [
          '--prompt',
          PROMPT,
          '--model',
          'gemini-2.5-flash',
          '--approval-mode',
          'auto_edit',
          '--allowed-tools',
          'run_shell_command(cat)',
          '--allowed-mcp-server-names',
          'agents-guard',
        ],
        env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY, METADATA_SERVER_DETECTION: 'none' },
      };
    },
  },
  copilot: {
    package: '@github/copilot@1.0.102',
    runsHooksOf: ['claude'],
    registerMcp: mcpIn('.mcp.json'),
    mcpSign: /agents-guard-learn/,
    shell: (command) => ({ name: 'bash', input: { command, description: 'Read a file' } }),
    read: (file) => ({ name: 'view', input: { path: file } }),
    edit: (file, from, to) => ({ name: 'edit', input: { path: file, old_str: from, new_str: to } }),
    start: ({ url }) => ({
      args: ['--prompt', PROMPT, '--trust-folder', '--allow-tool', 'write', '--allow-tool', 'shell(cat)'],
      env: {
        COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
        COPILOT_MODEL: 'mock',
        COPILOT_OFFLINE: 'true',
        COPILOT_AUTO_UPDATE: 'false',
      },
    }),
  },
};
