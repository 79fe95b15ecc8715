import { sortBy } from 'es-toolkit';
import { plainKey } from '../../../../players/name-marks';
import type { Player } from '../../../../players/player.entity';
import type { FileNameDto, NameCandidateDto } from '../../preview.dto';
import type { Plan, UsedName } from '../plan';
import type { NameMatcher } from './name-matcher';
import type { FileName, FileNames, NamedRow } from './named-row';
import { similarNames } from './similar-names';

const MOST_LISTED = 2000;
const MOST_CANDIDATES = 20;

/** What the secretary is shown of the names that are new or in doubt. */
export async function listNames(
  names: FileNames,
  { doubts, added }: NameMatcher,
  known: Player[],
): Promise<Pick<Plan, 'names' | 'similarNames'>> {
  const listed = names.all.filter(({ key }) => doubts.has(key));
  const unknown = listed.filter(({ key }) => doubts.get(key)!.candidates.length === 0);
  const similar = await similarNames(
    unknown,
    known.filter(({ anonymised }) => !anonymised),
  );
  for (const [fileName, close] of similar) {
    similar.set(
      fileName,
      close.filter((other) => mayBeOne(fileName, other)),
    );
  }

  function toCandidate(other: Player | FileName): NameCandidateDto {
    if (!('id' in other)) return { playerId: null, name: other.name, memberNo: null };
    const { id, name, memberNo } = other;
    const inFile = added.get(other);
    return { playerId: inFile ? null : id, name: inFile ?? name, memberNo };
  }
  const dtos = listed.map((fileName): FileNameDto => {
    const { doubt, mustChoose, candidates, newName } = doubts.get(fileName.key)!;
    const close = (similar.get(fileName) ?? []).filter(
      ({ name }) => !shareAGame(fileName, names.find(name)),
    );
    return {
      name: fileName.name,
      count: fileName.rows.length,
      doubt: close.length > 0 ? 'close' : doubt,
      mustChoose,
      candidates: [...candidates, ...close].slice(0, MOST_CANDIDATES).map(toCandidate),
      newName,
      isVisitor: fileName.rows[0]!.isVisitor,
    };
  });

  const madeFor = new Set([...added.values()].map((name) => names.find(name)?.name));
  const misspelt = listed.flatMap((fileName) => {
    const { doubt, candidates, newName } = doubts.get(fileName.key)!;
    const [closest] = (doubt === 'same' ? candidates : similar.get(fileName)) ?? [];
    return closest && madeFor.has(fileName.name) ? { name: newName, closeTo: closest.name } : [];
  });
  const urgency = ({ doubt, mustChoose }: FileNameDto): number => (mustChoose ? 0 : doubt ? 1 : 2);
  return {
    names: sortBy(dtos, [urgency]).slice(0, MOST_LISTED),
    similarNames: misspelt,
  };
}

/** A visitor is not offered one of our members, nor one of ours a visitor. */
function mayBeOne({ rows: [row] }: FileName, other: Player | FileName): boolean {
  if ('id' in other) return other.guest || !row!.isVisitor;
  return Boolean(other.rows[0]!.isVisitor) === Boolean(row!.isVisitor);
}

/** Two names that both have a card in one game are two players. */
function shareAGame(one: FileName, other?: FileName): boolean {
  const gamesOf = ({ date, tournament, cards = [] }: NamedRow): string[] =>
    cards.map(({ game }) => `${date} ${game} ${tournament}`);
  if (!other) return false;
  const played = new Set(one.rows.flatMap(gamesOf));
  return other.rows.some(
    (row) => one.dates.has(row.date) && gamesOf(row).some((game) => played.has(game)),
  );
}

/** A name that was given to a player by a slip would otherwise take results unseen. */
export function aboutOtherNames(used: UsedName[]): string[] {
  const old = used.filter(
    ({ isAdded, player, name }) =>
      !isAdded && !player.anonymised && plainKey(name) !== plainKey(player.name),
  );
  return old.map(
    ({ name, player }) =>
      `"${name}" is read as ${player.name}, who has that among their other names on the roster.`,
  );
}
