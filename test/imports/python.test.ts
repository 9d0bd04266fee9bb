import { expect, test } from 'vitest';
import { scanPython } from '../../src/imports/python/scanner.js';
import { Project } from '../support/project.js';
import { empty, importedBy, usersOf } from './users.js';

test.each([
  ['import a.b as c, d', ['a.b', 'd']],
  ['from a.b import c as d, e', ['a.b:c', 'a.b:e']],
  ['from a import (\n  b,  # why (not\n  c,\n)', ['a:b', 'a:c']],
  ['from a import \\\r\n  b\r\nimport c\r\n', ['a:b', 'c']],
  ['from . import a\nfrom ...b import *', ['.:a', '...b:*']],
  ['from.a import b', ['.a:b']],
  ['def f():\n\ttry: import a\n\texcept E: x = 1; import b', ['a', 'b']],
  ['if TYPE_CHECKING:\n    from a import B', ['a:B']],
  ['import 价格', ['价格']],
  ['"""\nimport a\n"""\n# import b\nx = "import c \\" import d"\nreimport = important', []],
  ['with a as (b, c):\n    import d\ntype X[T] = list[T]\nprint(f"{x["k"]}")', ['d']],
  ['x = f"{\n  a["}"]\n} {{ {b:\'^9}"\nimport c', ['c']],
  ['print "old"\nimport a', ['a']],
  ['', []],
  ['import a\ndef broken(:\n', undefined],
  ['from import', undefined],
  ['import a\nx = """open', undefined],
])('scans %j', (text, expected) => {
  expect(scanPython(text)).toEqual(expected);
});

const SHOP = ['__init__.py', 'cart.py', 'json.py', 'pay/__init__.py', 'pay/card.py'];
const shopIn = (folder) => empty(...SHOP.map((file) => `${folder}shop/${file}`));

test.each([
  ['import shop.cart', ['shop/cart.py']],
  ['from shop.cart import total', ['shop/cart.py']],
  ['from shop import cart, VERSION', ['shop/__init__.py', 'shop/cart.py']],
  ['from shop.pay import *', ['shop/pay/__init__.py']],
  ['from . import card', ['shop/pay/card.py']],
  ['from . import NAME', ['shop/pay/__init__.py']],
  ['from ..cart import total', ['shop/cart.py']],
  ['from ..... import cart', []],
  ['import json, requests, card', []],
])('resolves %s', async (code, expected) => {
  expect(await importedBy('shop/pay/bank.py', { ...shopIn(''), 'shop/pay/bank.py': code })).toEqual(expected);
});

test.each([
  ['a src layout', 'src/', {}],
  ['a project in a subfolder', 'libs/core/src/', empty('libs/core/pyproject.toml')],
  ['a flat project in a subfolder', 'libs/core/', empty('libs/core/setup.py')],
  ['a package with no manifest', 'backend/', {}],
])('finds a package in %s', async (_, folder, manifests) => {
  const files = { ...shopIn(folder), ...manifests, 'tools/run.py': 'import shop.cart' };
  expect(await importedBy('tools/run.py', files)).toEqual([`${folder}shop/cart.py`]);
});

test("finds a script's neighbour, a namespace package and a stub", async () => {
  const modules = ['tools/near.py', 'src/space/a.py', 'src/space/a.pyi'];
  const files = { ...empty(...modules, 'other/near.py'), 'tools/run.py': 'import near\nfrom space import a' };
  expect(await importedBy('tools/run.py', files)).toEqual(modules);
});

test('a test reaches what the conftest.py above it imports', async () => {
  const project = Project.staged({
    ...shopIn('src/'),
    'tests/test_cart.py': 'from shop import cart',
    'tests/web/conftest.py': 'import shop.cart',
    ...empty('tests/web/page_test.py', 'tests/test_other.py'),
  });
  expect((await usersOf(project, 'src/shop/cart.py')).tests).toEqual(['tests/test_cart.py', 'tests/web/page_test.py']);
});

test('tests.py is a test only when it defines one', async () => {
  const project = Project.staged({
    ...shopIn(''),
    'shop/tests.py': 'from . import cart\ndef sample_cart(): pass',
    'shop/pay/tests.py': 'from .. import cart\nclass Pay(TestCase):\n    def test_total(self): pass',
  });
  expect(await usersOf(project, 'shop/cart.py')).toMatchObject({
    callers: ['shop/tests.py'],
    tests: ['shop/pay/tests.py'],
  });
});
