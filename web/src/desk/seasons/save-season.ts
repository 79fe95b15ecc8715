import { api, ApiError } from '../../api/client';
import { listQuery } from '../../api/reading';
import type { NewSeasonDto, SeasonDto } from '../../api/schema';

/** Makes a form's season once, however often a step fails or its answer is lost. */
export class SeasonSaver {
  private madeId: string | undefined;
  private unanswered: NewSeasonDto | null = null;

  /** Gives its id. A later try corrects the season that an earlier one made. */
  async save(slug: string, season: NewSeasonDto, force = false): Promise<string> {
    if (this.unanswered) this.madeId ??= (await findSeason(slug, this.unanswered))?.id;
    if (this.madeId) {
      await api.patch('/seasons/{seasonId}', { seasonId: this.madeId }, season);
      return this.madeId;
    }
    try {
      this.madeId = (await api.post('/clubs/{slug}/seasons', { slug, force }, season)).id;
      return this.madeId;
    } catch (error) {
      if (error instanceof ApiError && error.isTemporary) this.unanswered = season;
      throw error;
    }
  }
}

async function findSeason(slug: string, sent: NewSeasonDto): Promise<SeasonDto | undefined> {
  const seasons = await listQuery('/clubs/{slug}/seasons', { slug }).queryFn();
  return seasons.find(
    ({ name, startsOn, endsOn, shield }) =>
      name === sent.name.trim() &&
      startsOn === sent.startsOn &&
      endsOn === sent.endsOn &&
      shield.method === sent.shield?.method,
  );
}
