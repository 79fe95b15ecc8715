import type { Sheet } from '../../../../../platform/sheets/sheet';
import type { FileFault } from '../file-fault';

const OF_AN_EVENT = ['Team', 'Stage reached', 'Penalties and bonuses'];

const WRONG_DOWNLOAD = `This is a download of a night's standings, which has no date, clubs or rules. Ask the hosts for "results for another club", from that night's Finish tab. If it is your own club's sheet, delete its Rank column.`;

/** The standings of a Cup or a team event are easily sent in place of its export, and would be misread. */
export function standingsDownloads(sheets: Sheet[], skipped: string[] = []): FileFault[] {
  const isDownload = ({ name, rows }: Sheet): boolean => {
    const headings = rows[0]?.cells ?? [];
    const isLaidOutSo = headings[0] === 'Rank' && headings[1] === 'Player';
    return (
      isLaidOutSo &&
      ['G1', 'Score'].every((heading) => headings.includes(heading)) &&
      OF_AN_EVENT.some((heading) => headings.includes(heading)) &&
      !headings.includes('Date') &&
      !skipped.includes(name ?? '')
    );
  };
  return sheets.some(isDownload) ? [{ reason: WRONG_DOWNLOAD }] : [];
}
