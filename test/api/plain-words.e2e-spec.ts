import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

const FOR_PROGRAMS = /\b[a-z]+[A-Z]\w*|\b[a-z]+=\w|If-(None-)?Match|ETag|\bslug\b|\buse force\b/;

/** The sentences of a file, but for those that describe the API to programmers. */
function sentencesIn(file) {
  const sentences = [];
  const visit = (node) => {
    if (ts.isDecorator(node) || /^description$|HEADERS$/.test(node.name?.text ?? '')) return;
    if (ts.isStringLiteralLike(node)) sentences.push(node.text);
    if (ts.isTemplateExpression(node))
      sentences.push(
        [node.head, ...node.templateSpans.map((span) => span.literal)]
          .map(({ text }) => text)
          .join('…'),
      );
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest));
  return sentences.filter((text) => / .*[.?]$/.test(text));
}

it('has no message that names a field, a parameter or a header', () => {
  const sentences = [
    'src/domain',
    'src/features',
    'src/platform/http',
    'src/platform/server',
    'src/platform/sheets',
  ]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((file) => /(?<!\.spec|openapi)\.ts$/.test(file))
    .flatMap((file) => sentencesIn(file).map((text) => ({ file, text })));
  expect(sentences.length).toBeGreaterThan(200);
  expect(sentences.filter(({ text }) => FOR_PROGRAMS.test(text))).toEqual([]);
});
