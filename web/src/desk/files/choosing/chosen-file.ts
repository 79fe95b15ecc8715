export const FILE_ENDINGS = ['.xlsx', '.xlsm', '.xls', '.ods', '.csv', '.tsv', '.txt'];
const MOST_MEGABYTES = 20;

/** Read once, so that what is stored is what was previewed, whatever becomes of it on the disk. */
export interface ChosenFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
  isPasted: boolean;
}

export async function readFile(files: File[]): Promise<ChosenFile> {
  const [file, another] = files;
  if (!file || another) throw new Error('Bring in one file at a time.');
  if (file.size > MOST_MEGABYTES * 1024 * 1024)
    throw new Error(
      `${file.name} is larger than ${MOST_MEGABYTES} MB. Split it into several files.`,
    );
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} could not be opened. Choose the file again.`);
  });
  return { name: file.name, bytes: new Uint8Array(buffer), isPasted: false };
}

export function textAsFile(text: string): ChosenFile {
  return { name: 'Pasted cells', bytes: new TextEncoder().encode(text), isPasted: true };
}

/** Null where it holds no text. */
export function pastedCells(clipboard: DataTransfer): ChosenFile | null {
  const text = clipboard.getData('text/plain');
  if (!text.trim()) return null;
  // One column of a spreadsheet has no tabs, and "Lee, Ann" would be taken for two cells.
  const isOneColumn = !text.includes('\t') && /<(table|tr)\b/i.test(clipboard.getData('text/html'));
  return textAsFile(isOneColumn ? `sep=\t\n${text}` : text);
}

export function hasSameBytes({ bytes: one }: ChosenFile, { bytes: other }: ChosenFile): boolean {
  return one.length === other.length && one.every((byte, index) => byte === other[index]);
}
