// The manual is held to the code: its examples compile and pass `check`, and no export goes unmentioned.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { gameflagIn } from './run-cli.ts';
import { tempProject } from './temp-project.ts';
import { compile, ENTRIES, REPOSITORY } from './type-check.ts';

const read = (file: string) => readFileSync(path.join(REPOSITORY, file), 'utf8');
const pages = readdirSync(path.join(REPOSITORY, 'docs')).filter((name) => name.endsWith('.md'));

/** A block is a whole file if its first line is a comment with its path. */
function filesIn(page: string): Record<string, string> {
  const blocks = read(`docs/${page}`).matchAll(/^```\w+\n\/\/ (\S+\.(?:ts|json|tmj))\n(.*?)^```/gms);
  return Object.fromEntries(Array.from(blocks, ([, file, text]) => [file, text]));
}

test.each(pages.filter((page) => Object.keys(filesIn(page)).length > 0))(
  'the examples of %s work',
  async (page) => {
    const files = filesIn(page);
    const { root } = tempProject(files);
    const { code, out } = await gameflagIn(root, 'check');
    expect(code, out).toBe(0);
    const sources = [...Object.keys(files).filter((file) => file.endsWith('.ts')), '.gameflag/names.d.ts'];
    const program = compile(sources.map((file) => path.join(root, file)));
    const errors = program
      .getRootFileNames()
      .flatMap((file) => ts.getPreEmitDiagnostics(program, program.getSourceFile(file)));
    expect(
      errors.map(
        (error) => `${error.file?.fileName}: ${ts.flattenDiagnosticMessageText(error.messageText, '\n')}`,
      ),
    ).toEqual([]);
  },
);

test('the reference names every export, and every member of what a screen and a test are handed', () => {
  const program = compile(Object.values(ENTRIES));
  const checker = program.getTypeChecker();
  const exported = Object.values(ENTRIES).flatMap((file) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!),
  );
  const isPublic = (member: ts.Symbol) =>
    !member.getJsDocTags().some((tag) => tag.name === 'internal') &&
    !(ts.getCombinedModifierFlags(member.declarations![0]) & ts.ModifierFlags.Private);
  const members = exported
    .filter((symbol) => ['ScreenContext', 'Graphics', 'Input', 'TestGame'].includes(symbol.name))
    .flatMap((symbol) => checker.getDeclaredTypeOfSymbol(checker.getAliasedSymbol(symbol)).getProperties())
    .filter(isPublic);
  const quoted = new Set(
    read('docs/reference.md')
      .match(/`[^`\n]+`/g)!
      .flatMap((code) => code.match(/\w+/g) ?? []),
  );
  expect(members.length).toBeGreaterThan(50);
  expect([...exported, ...members].map((symbol) => symbol.name).filter((name) => !quoted.has(name))).toEqual(
    [],
  );
});

test.each(['README.md', ...pages.map((page) => `docs/${page}`)])('the links of %s lead somewhere', (file) => {
  const targets = Array.from(read(file).matchAll(/\]\((?!https:|#)([^)#]+)/g), ([, target]) => target);
  expect(targets.filter((target) => !existsSync(path.join(REPOSITORY, path.dirname(file), target)))).toEqual(
    [],
  );
});
