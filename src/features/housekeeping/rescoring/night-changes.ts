import { differenceBy, isEqual, union } from 'es-toolkit';
import { winnersAmong } from '../../../domain/ranking/away';
import { isTeamEvent } from '../../../domain/ranking/team-event';
import type { Db } from '../../../platform/database/database';
import { inTournament } from '../../clubs/writes/change';
import { loadNames, type NameOf } from '../../players/player-names';
import { loadPrizesOf } from '../../results/prizes/prize-list';
import { standingsOf } from '../../results/standings/tournament-standings';
import type { CardAt, RescoringPlan } from '../../scoring/rescoring/plan-rescoring';
import { resultsOf, type PlayedTournament, type Results } from '../../tournaments/play/results';
import type { Tournament } from '../../tournaments/tournament.entity';
import { movedRows, tablesOf } from '../previews/compare-results';
import type { MovedPrizeDto, NamedCardDto, NightChangesDto } from './rescoring.dto';
import { scoresAnew } from './rescoring.service';

interface RescoredNight {
  plan: RescoringPlan;
  imported: CardAt[];
  before: PlayedTournament;
  after: PlayedTournament;
}

/** The names of those who hold each prize, by its name. */
type Holders = Map<string, string[]>;

export async function changesOfNight(db: Db, night: RescoredNight): Promise<NightChangesDto> {
  const { plan, imported, before, after } = night;
  const { tournament } = plan;
  const everybody = [...before.cards, ...plan.cards, ...plan.lapsed, ...plan.totals, ...imported];
  const nameOf = await loadNames(
    db,
    everybody.map(({ playerId }) => playerId),
  );
  const named = ({ playerId, game }: CardAt): NamedCardDto => ({ name: nameOf(playerId), game });
  const [was, now] = [resultsOf(before), resultsOf(after)];
  const later = tablesOf(await standingsOf(db, after));
  const unscored = [
    ...plan.totals.map((card) => ({ ...named(card), imported: false })),
    ...imported.map((card) => ({ ...named(card), imported: true })),
  ];
  return {
    ...inTournament(tournament),
    date: tournament.date,
    cards: plan.cards.map((card) => ({ ...named(card), before: card.before, after: card.after })),
    lapsedJackpots: plan.lapsed.map((each) => ({
      ...named(each),
      row: each.row,
      figure: each.figure,
    })),
    unscored: scoresAnew(plan) ? unscored : [],
    tables: tablesOf(await standingsOf(db, before))
      .map(({ kind, rows }, index) => ({
        kind,
        season: null,
        rows: movedRows(rows, later[index]!.rows),
      }))
      .filter(({ rows }) => rows.length > 0),
    winners: movedPrizes(winnersOf(tournament, was, nameOf), winnersOf(tournament, now, nameOf)),
    prizes: movedPrizes(await loadHolders(db, before), await loadHolders(db, after)),
    lapsedThrowOffs: differenceBy(was.heldThrowOffs, now.heldThrowOffs, ({ id }) => id).map(
      ({ kind, order }) => ({ names: kind === 'teams' ? order : order.map(nameOf) }),
    ),
  };
}

function winnersOf(tournament: Tournament, results: Results, nameOf: NameOf): Holders {
  const title = tournament.trophy ?? 'The night';
  const players = winnersAmong(tournament, results.players).map(({ playerId }) => nameOf(playerId));
  if (!isTeamEvent(results)) return new Map([[title, players]]);
  const teams = winnersAmong(tournament, results.teams).map(({ team }) => team);
  return new Map([
    [title, teams],
    [`${title}, best player`, players],
  ]);
}

async function loadHolders(db: Db, played: PlayedTournament): Promise<Holders> {
  const { prizes } = await loadPrizesOf(db, played);
  const holders: Holders = new Map();
  for (const { name, players, teams } of prizes) {
    const names = [...teams, ...players.map((player) => player.name)];
    holders.set(name, [...(holders.get(name) ?? []), ...names]);
  }
  return holders;
}

function movedPrizes(before: Holders, after: Holders): MovedPrizeDto[] {
  return union([...before.keys()], [...after.keys()])
    .map((name) => ({ name, before: before.get(name) ?? [], after: after.get(name) ?? [] }))
    .filter((prize) => !isEqual(prize.before.toSorted(), prize.after.toSorted()));
}
