/** Such as "A" or "Team 2", which every club can have. */
export function isBareTeam(team: string): boolean {
  return /^((team|hold|ทีม) ?)?([a-z]|i{2,3}|\d{1,2})( team)?$/i.test(team);
}
