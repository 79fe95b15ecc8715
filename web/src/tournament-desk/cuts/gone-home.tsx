import type { ReactElement } from 'react';
import { api } from '../../api/client';
import { Action } from '../../ui/forms/form';

interface GoneHomeProps {
  tournamentId: string;
  name: string;
  /** One player, or all of a team. */
  playerIds: string[];
}

export function GoneHome({ tournamentId, name, playerIds }: GoneHomeProps): ReactElement {
  const withdraw = (): Promise<unknown> =>
    api.post('/tournaments/{tournamentId}/draw/move-up', { tournamentId }, { goneHome: playerIds });
  return (
    <Action look="quiet" label={`Mark as gone home: ${name}`} onClick={withdraw}>
      Mark as gone home
    </Action>
  );
}

export function TakeBackWildCard({ tournamentId, name, playerIds }: GoneHomeProps): ReactElement {
  const body = { wildCardsTakenBack: playerIds };
  const takeBack = (): Promise<unknown> =>
    api.post('/tournaments/{tournamentId}/draw/move-up', { tournamentId }, body);
  return (
    <Action look="quiet" label={`Take back the wild card: ${name}`} onClick={takeBack}>
      Take back the wild card
    </Action>
  );
}

export function StillHere({ tournamentId, name, playerIds }: GoneHomeProps): ReactElement {
  async function takeBack(): Promise<void> {
    for (const playerId of playerIds) {
      const key = { tournamentId, playerId };
      await api.patch('/tournaments/{tournamentId}/entries/{playerId}', key, { lastGame: null });
    }
  }
  return (
    <Action look="quiet" label={`Mark as still here: ${name}`} onClick={takeBack}>
      Mark as still here
    </Action>
  );
}
