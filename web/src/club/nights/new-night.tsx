import type { ReactElement } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { api } from '../../api/client';
import { FormOpener, type Values } from '../../ui/forms/form';
import { useClub } from '../club-frame';
import { TournamentFields, tournamentFrom } from '../tournament-fields';

export function NewNight(): ReactElement {
  const { slug } = useClub();
  async function create(values: Values): Promise<void> {
    const { id } = await api.post('/clubs/{slug}/tournaments', { slug }, tournamentFrom(values));
    navigate(`/tournaments/${id}/entries`);
  }
  return (
    <FormOpener label="New tournament" submit="Make it" look="primary" onSubmit={create}>
      <TournamentFields />
    </FormOpener>
  );
}
