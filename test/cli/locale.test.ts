import { expect, test } from 'vitest';
import { localeLanguage } from '../../src/cli/context.ts';

test.each([
  [{ LANG: 'fi_FI.UTF-8' }, 'fi'],
  [{ LANG: 'fi_FI.UTF-8', LC_ALL: 'sv_SE.UTF-8' }, 'sv'],
  [{ LANGUAGE: 'fi', LANG: 'en_US.UTF-8' }, 'fi'],
  [{ LANGUAGE: 'fi_FI:en', LC_ALL: 'C.UTF-8' }, 'fi'],
  [{ LANGUAGE: 'sv:fi:en', LANG: 'en_US.UTF-8' }, 'fi'],
  [{ LANGUAGE: 'de_DE:en:fi', LANG: 'de_DE.UTF-8' }, 'de'],
  [{ LANGUAGE: 'en:fi', LANG: 'fi_FI.UTF-8' }, 'en'],
  [{ LANGUAGE: ':?', LANG: 'pt_PT.UTF-8' }, 'pt'],
  [{ LANGUAGE: 'fi', LC_ALL: 'C' }, 'en'],
])('%j asks for %s', (env, lang) => {
  expect(localeLanguage(env)).toBe(lang);
});
