// The largest rescoring: a season of 5,000 Jackpot cards, every one of which earns something else.
import { chunk, range } from 'es-toolkit';

const NIGHTS = 50;
const PLAYERS = 20;
const GAMES = 5;

const four = (box) => [box, box, box, box];
const CARD = {
  boxes: {
    ...{ fours: four(16), fives: four(15), sixes: four(18) },
    ...{ straight: four(15), house: four(22), choice: four(24), balut: four(0) },
  },
  jackpots: { fours: 16 },
};

export async function rescoreSeason({ call, drain }, club, measure) {
  const year = { name: 'Jackpot', startsOn: '2030-01-01', endsOn: '2030-12-31' };
  const { id: seasonId } = await call('POST', `${club.path}/seasons`, year);
  const playerIds = [];
  for (const index of range(PLAYERS)) {
    playerIds.push((await call('POST', `${club.path}/players`, { name: `Thrower ${index}` })).id);
  }

  const tournamentIds = [];
  for (const index of range(NIGHTS)) {
    const asked = { name: `Night ${index}`, date: year.startsOn, ruleSet: 'jackpot', games: GAMES };
    const { id } = await call('POST', `${club.path}/tournaments`, { ...asked, seasonId });
    const night = `/tournaments/${id}`;
    await drain('POST', `${night}/entries`, {
      entries: playerIds.map((playerId) => ({ playerId })),
    });
    for (const game of range(1, GAMES + 1)) {
      for (const [table, seated] of chunk(playerIds, 4).entries()) {
        const cards = seated.map((playerId) => ({ playerId, ...CARD }));
        await drain('PUT', `${night}/games/${game}/tables/${table + 1}/pad`, { cards });
      }
    }
    await drain('POST', `${night}/close`, {});
    tournamentIds.push(id);
  }

  const jackpots = [{ row: 'fours', minimum: 16, stake: 6 }];
  const ours = { name: 'Ours', basedOn: 'jackpot', jackpots };
  const { id: ruleSet } = await call('POST', `${club.path}/rule-sets`, ours);
  const body = { ruleSet, tournamentIds };
  await measure('Preview a rescoring', () => drain('POST', `${club.path}/previews/rescore`, body));
  await measure('Rescore a season', () => drain('POST', `${club.path}/rescore`, body));
}
