const MAKEFILE = `include mk/*.mk
-include optional.mk
VERSION := 1
URL = http://localhost:80
SERVICES := auth cart
PREFIX = db
.PHONY: fmt vet ghost

fmt vet: ; @true
clean::
\t@true
test.ci: vet
race: GOFLAGS += -race
race: \\
  vet
only-a-variable: MODE = fast

define HELP
fake: not a target
endef

image-%:
\t@echo recipe: $*

$(PREFIX)-reset \${PREFIX}-seed:
\t@true

$(addprefix run-,$(SERVICES)): run-%:
\t@true

define tool
install-$(1):
\t@true
endef
$(foreach name,kind helm,$(eval $(call tool,$(name))))

ifeq ($(OS),Windows_NT)
installer:
\t@true
endif
# comment: not a target
`;

export default [
  {
    title: 'rules, variables and includes',
    files: {
      Makefile: MAKEFILE,
      'mk/release.mk': 'release:\n\t@true\n',
      'optional.mk': 'extra:\n\t@true\n',
      'docs/GNUmakefile': 'html:\n\t@true\n',
      'docs/Makefile': 'shadowed:\n\t@true\n',
    },
    found: [
      'make fmt vet',
      'make clean',
      'make test.ci',
      'make race',
      'make release',
      'make extra',
      'make db-reset db-seed',
      'make run-cart install-kind',
      'make -j 4 fmt V=1 vet',
      'make -j fmt',
      'make -sC docs html',
      'make --directory=docs html',
      'make -f mk/release.mk release',
      'docs$ make html',
    ],
    missing: [
      'make nope',
      'make fmt nope',
      'make fake',
      'make VERSION',
      'make URL',
      'make comment',
      'make recipe',
      'make only-a-variable',
      'make -C docs fmt',
      'make -f mk/release.mk fmt',
    ],
    supplied: ['make image-api'],
    strict: ['make ghost'],
    lenient: ['make installer'],
    silent: ['make', 'make -j4', 'make V=1'],
  },
];
