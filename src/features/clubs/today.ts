/** The calendar day at the club, as YYYY-MM-DD, which is how Sweden writes it. */
export function todayAt({ timeZone }: { timeZone: string }): string {
  return new Date().toLocaleDateString('sv-SE', { timeZone });
}
