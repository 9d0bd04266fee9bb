import { asRecord, valueAt } from '../../../text/json.js';
import { type Stack, textAt } from '../stack.js';

export const rust: Stack = {
  manifests: ['Cargo.toml'],
  sources: /\.rs$/,
  survey({ data, upward }) {
    const manifest = data('Cargo.toml');
    const about = manifest.package ?? valueAt(manifest, ['workspace', 'package']);
    const isMember = !manifest.workspace && upward().some((view) => view.data('Cargo.toml').workspace);
    // Beside a root package, or with default members, cargo leaves the other members out unless told.
    const isPartial = manifest.package
      ? valueAt(manifest, ['workspace', 'members'])
      : valueAt(manifest, ['workspace', 'default-members']);
    const all = isPartial ? ' --workspace' : '';
    const sharesVersions = Object.keys(asRecord(valueAt(manifest, ['workspace', 'dependencies']))).length > 0;
    return {
      language: 'Rust',
      name: textAt(about, 'name'),
      description: textAt(about, 'description'),
      isMember,
      commands: {
        build: `cargo build${all}`,
        test: `cargo test${all}`,
        lint: `cargo clippy${all} --all-targets`,
        format: manifest.workspace ? 'cargo fmt --all' : 'cargo fmt',
      },
      conventions: sharesVersions
        ? ["A crate's version goes under `[workspace.dependencies]`; members take it with `workspace = true`."]
        : [],
    };
  },
};
