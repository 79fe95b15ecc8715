import { pick, pickBy } from 'es-toolkit';
import { api } from '../../../api/client';
import type { Params } from '../../../api/route-types';
import type {
  ChoicesDto,
  ImportPreviewDto,
  ImportReportDto,
  NeededSeasonDto,
  NewSeasonDto,
} from '../../../api/schema';
import type { ChosenFile } from '../choosing/chosen-file';
import type { Draft } from './draft';

type Query = Params<'post', '/clubs/{slug}/imports/preview'>;

/** What goes with the file, to the preview and then to the import. */
export interface FileRequest {
  query: Query;
  choices: ChoicesDto;
}

export interface Previewed {
  request: FileRequest;
  preview: ImportPreviewDto;
}

export function requestOf(
  slug: string,
  draft: Draft,
  usualRules: string,
  needed: NeededSeasonDto[],
): FileRequest {
  const { kind, ruleSet = usualRules, rows, names, ourClub, countsForShield, away } = draft;
  // Seasons that she has left as they were proposed need no second look at the file.
  const makeSeasons = needed.every(({ startsOn }) => !draft.seasons[startsOn]);
  const ofAway = away?.host.trim() && { awayAt: away.host, placing: away.placing.trim() };
  const given = { ...draft.settings, ...ofAway, ourClub, countsForShield };
  const settings = pickBy(given, Boolean) as Partial<Query>;
  return {
    query: { slug, kind, ruleSet, makeSeasons, skipSheet: draft.skippedSheets, ...settings },
    choices: {
      columns: draft.columns
        .filter((column) => column.kind === kind)
        .map(({ kind, ...choice }) => choice),
      rows,
      cells: draft.cells.map(({ was, ...choice }) => choice),
      names,
      nights: Object.entries(draft.nights).map(([date, games]) => ({ date, games: Number(games) })),
      seasons: makeSeasons ? [] : needed.flatMap((season) => seasonToMake(season, draft)),
    },
  };
}

function seasonToMake({ nights, ...proposed }: NeededSeasonDto, draft: Draft): NewSeasonDto[] {
  const { isWanted = true, edited = proposed } = draft.seasons[proposed.startsOn] ?? {};
  return isWanted ? [edited] : [];
}

export function bodyOf(file: ChosenFile, choices: object): FormData {
  const body = new FormData();
  body.append('choices', JSON.stringify(choices));
  body.append('file', new Blob([file.bytes]));
  return body;
}

export function previewFile(
  file: ChosenFile,
  { query, choices }: FileRequest,
): Promise<ImportPreviewDto> {
  return api.post('/clubs/{slug}/imports/preview', query, bodyOf(file, choices));
}

export function importFile(
  file: ChosenFile,
  { request, preview: { kind } }: Previewed,
): Promise<ImportReportDto> {
  const { kind: chosenKind, ...ofResults } = request.query;
  const query = kind === 'results' ? ofResults : pick(ofResults, ['slug', 'skipSheet', 'encoding']);
  const body = bodyOf(file, request.choices);
  return api.post(`/clubs/{slug}/imports/${kind}`, { ...query, fileName: file.name }, body);
}
