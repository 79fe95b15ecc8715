import { Injectable } from '@nestjs/common';
import { inOrderOfTime } from '../../../domain/calendar/whats-on';
import { inSlices } from '../../../platform/threads/in-slices';
import { todayAt } from '../../clubs/today';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadPlayer } from '../../players/player-store';
import { ClubHistories } from '../club-history/club-histories';
import { ResultsReader } from '../standings/results-reader';
import { allTimeRecordsOf } from './all-time';
import type { AllTimeRecordsDto } from './all-time.dto';
import { careerOf } from './career';
import type { CareerDto } from './career.dto';
import { selectCareerCards } from './history.queries';
import { loadHome } from './home';
import type { ClubHomeDto, NightsDto } from './nights.dto';
import { outcomeOf } from './outcomes';

@Injectable()
export class HistoryService {
  constructor(
    private readonly reader: ResultsReader,
    private readonly histories: ClubHistories,
  ) {}

  home({ club }: ClubAccess): Promise<ClubHomeDto> {
    return loadHome(this.reader, club.id, todayAt(club));
  }

  async nights(access: ClubAccess): Promise<NightsDto> {
    const { tournaments } = await this.histories.read(access);
    return { nights: inOrderOfTime(tournaments.map(outcomeOf)).reverse() };
  }

  async records(access: ClubAccess): Promise<AllTimeRecordsDto> {
    return inSlices(allTimeRecordsOf(await this.histories.read(access)));
  }

  async career(access: ClubAccess, playerId: string): Promise<CareerDto> {
    const [history, { player, cards }] = await this.histories.readWith(access, async (db) => ({
      player: await loadPlayer(db, access, playerId),
      cards: await selectCareerCards(db, { playerId }),
    }));
    return careerOf(history, player, cards);
  }
}
