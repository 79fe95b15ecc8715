import { unescape } from 'es-toolkit';
import { damaged, unreadable } from './refusals';
import { Tally } from './tally';

const TAGS =
  /<(\/?(?:style:style|style:table-properties|table:table(?:-row|-cell)?|text:p|draw:[\w-]+))(?=[\s/>])[^<>]*>/g;
const WAY_OUT = 'Open the file in a spreadsheet program, and save it as .xlsx.';

interface OpenCell {
  isNumber: boolean;
  hasText: boolean;
  /** A frame holds a picture, a chart or a text box. Any other drawing is a shape. */
  drawing?: 'frame' | 'shape';
}

export interface ListedSheet {
  name: string;
  isHidden: boolean;
}

/**
 * Lists the sheets of an .ods file, since SheetJS does not say which are hidden. It also refuses
 * what SheetJS would get wrong: it spells out repeated cells without end, drops a cell that has a
 * value and no text, and lets a drawing wipe out, or add to, the text of the cell it is anchored to.
 */
export function surveyOds(content: string): ListedSheet[] {
  if (!content.trimEnd().endsWith('</office:document-content>')) throw damaged();
  const sheets: ListedSheet[] = [];
  const hidingStyles = new Set<string>();
  const tally = new Tally();
  let style = '';
  let row = { number: 1, repeats: 0, isCounted: false };
  let cell: OpenCell | undefined;

  function refuse(what: string): void {
    const { name: sheet, isHidden } = sheets.at(-1)!;
    if (isHidden) return;
    const detail = `Row ${row.number} of “${sheet}” has ${what}, which cannot be read from .ods. ${WAY_OUT}`;
    throw unreadable(detail, { sheet, row: row.number });
  }

  function checkCell(tag: string): void {
    if (!/ (office:value-type|table:formula)=/.test(tag) || sheets.at(-1)!.isHidden) return;
    if (!cell && !tag.includes('"string"')) refuse('a number or a formula saved without its text');
    tally.add(row.isCounted ? 0 : row.repeats, row.repeats * repeatsOf(tag, 'columns'));
    row.isCounted = true;
  }

  for (const [tag, name] of content.matchAll(TAGS)) {
    const opens = !tag.startsWith('</') && !tag.endsWith('/>');
    switch (name) {
      case 'style:style':
        style = attribute(tag, 'style:name');
        break;
      case 'style:table-properties':
        if (attribute(tag, 'table:display') === 'false') hidingStyles.add(style);
        break;
      case 'table:table':
        if (!opens) break;
        sheets.push({
          name: unescape(attribute(tag, 'table:name').replaceAll('&apos;', "'")),
          isHidden: hidingStyles.has(attribute(tag, 'table:style-name')),
        });
        row = { number: 1, repeats: 0, isCounted: false };
        break;
      case 'table:table-row':
        row = {
          number: row.number + row.repeats,
          repeats: repeatsOf(tag, 'rows'),
          isCounted: false,
        };
        break;
      case 'table:table-cell':
      case '/table:table-cell':
        cell = opens ? { isNumber: / office:(date-)?value=/.test(tag), hasText: false } : undefined;
        checkCell(tag);
        break;
      default:
        if (opens && cell && isSpoiltBy(name!, cell))
          refuse('a picture, a chart or a shape anchored to a cell');
    }
  }
  return sheets;
}

/** Follows the elements in a cell, as they open. */
function isSpoiltBy(element: string, cell: OpenCell): boolean {
  if (cell.isNumber) return false;
  if (element === 'text:p') {
    cell.hasText ||= !cell.drawing;
    return cell.drawing === 'shape';
  }
  if (element === 'draw:frame') cell.drawing = 'frame';
  else cell.drawing ??= 'shape';
  return cell.drawing === 'frame' && cell.hasText;
}

function attribute(tag: string, name: string): string {
  return tag.split(` ${name}="`)[1]?.split('"')[0] ?? '';
}

function repeatsOf(tag: string, things: 'rows' | 'columns'): number {
  return Math.max(1, Number(attribute(tag, `table:number-${things}-repeated`)) || 1);
}
