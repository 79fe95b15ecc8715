import { useMemo } from 'react';
import { useRead, type Reading } from '../../api/reading';
import type { RosterAttendanceDto, PlayerAttendanceDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';

export type AttendanceOf = (playerId: string) => Omit<PlayerAttendanceDto, 'playerId'>;

export function useAttendance(): {
  reading: Reading<RosterAttendanceDto>;
  attendanceOf: AttendanceOf;
} {
  const { slug } = useClub();
  const reading = useRead('/clubs/{slug}/attendance', { slug });
  const byId = useMemo(
    () => new Map(reading.data?.players.map((each) => [each.playerId, each])),
    [reading.data],
  );
  return { reading, attendanceOf: (id) => byId.get(id) ?? { lastPlayed: null, comingNights: [] } };
}
