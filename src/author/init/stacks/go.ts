import { shellWord } from '../../../text/wording.js';
import { type Stack } from '../stack.js';

export const go: Stack = {
  manifests: ['go.mod'],
  sources: /\.go$/,
  survey({ snapshot, folder, path, text, upward }) {
    const hasTests = (under: string): boolean => snapshot.files(under).some((file) => file.endsWith('_test.go'));
    const isLinted = upward().some(({ has }) => has('.golangci.yml', '.golangci.yaml', '.golangci.toml'));
    return {
      language: 'Go',
      name: /^module[ \t]+"?([^\s"]+)/m.exec(text('go.mod'))?.[1],
      commands: {
        build: 'go build ./...',
        test: hasTests(folder) ? 'go test ./...' : undefined,
        lint: isLinted ? 'golangci-lint run' : 'go vet ./...',
      },
      fewerTests: () => "For fewer tests, give `go test` a package's folder, and `-run` with a test's name.",
      testsOf: (below) => (hasTests(path(below)) ? `go test ${shellWord(`./${below}/...`)}` : undefined),
    };
  },
};
